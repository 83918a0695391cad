-- The tags of $text and those $found. They go into a command for the user to
-- paste, so a tag that is more than a plain word stays out.
select
    internal.tags_in($text::varchar),
    list_filter(
        $found::varchar[], lambda tag: internal.tags_in('#' || tag) = [tag]
    );
