-- The hashtags related to $text.
from related_hashtags(
    $text::varchar, strategy := $strategy::varchar, nearest := $nearest::bigint
);
