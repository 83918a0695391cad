-- What the table formats share. `cell(cells, name)` is the trimmed value in the
-- column of that name, however its words are joined; null when there is none.
set variable post_columns = $columns;
set variable post_places = $places;
set variable post_headings = $headings;
set variable squeezed_headings = $squeezed_headings;

create or replace temp macro cell_at(cells, place) as
nullif(trim(cells[place]), '');

create or replace temp macro cell(cells, name) as
cell_at(cells, coalesce(
    list_position(getvariable('post_headings'), name),
    list_position(getvariable('squeezed_headings'), translate(name, '_.', ''))
));

create or replace temp macro id_cell(cells, name) as
whole_id(cell(cells, name));

create or replace temp macro account_cells(cells, id, handle) as
twitter_account(cell(cells, id), cell(cells, handle));

-- An account whose id has been rounded goes by its handle, if the row has that.
create or replace temp macro account_fault(heading, id, handle) as
if(handle is null, id_fault('column "' || heading || '"', id), null);

create or replace temp macro account_cells_fault(cells, id, handle) as
account_fault(id, cell(cells, id), cell(cells, handle));

create or replace temp macro author_fault(handle) as
case when is_rounded(handle) or starts_with(handle, '#')
    then 'the author "' || handle || '" ' || name_fault(handle)
end;

-- twitwi gives a row to a post that it only met in another. If it had collected
-- that post before, the row still says that it matched the query, as that of
-- a retweeted one always does.
create or replace temp macro embedded_remark(cells) as
case
    when regexp_full_match(
        cell(cells, 'collected_via'), '((retweet|quote|thread)\|?)+'
    ) and (
        starts_with(cell(cells, 'collected_via'), 'retweet')
        or lower(coalesce(cell(cells, 'match_query'), ''))
            not in ('1', '1.0', 'true')
    ) then 'only embedded in other posts'
end;

-- The whole number under a heading such as likes, like_count or n_likes.
create or replace temp macro count_cell(cells, word) as
try_cast(regexp_extract(cells[list_position([
    regexp_full_match(
        heading, '(publicmetrics|num|n)?(' || word || ')(s|s?count)'
    )
    for heading in getvariable('squeezed_headings')
], true)], '^ *(\d+)(\.0)? *$', 1) as bigint);

create or replace temp macro table_counts(cells) as
counts_of(
    count_cell(cells, 'like|favou?rite'),
    count_cell(cells, 'retweet|repost'),
    count_cell(cells, 'quote'),
    count_cell(cells, 'reply|replie')
);

create or replace temp macro column_for(role) as
getvariable('post_columns')[role];

create or replace temp macro role_cell(cells, role) as
cell_at(cells, getvariable('post_places')[role]);

-- R writes NA for an empty cell, and some tools write 0 or -1 for no id.
create or replace temp macro optional_cell(cells, role) as
nullif(regexp_replace(
    whole_id(role_cell(cells, role)), '^(NA|NaN|nan|None|null|NULL|0|-1)$', ''
), '');

-- One row per input row. A time of day in a column of its own joins the date.
create or replace temp view table_rows with (defer_binding) as
with listed as (
    select input_line, list_value(*columns(* exclude (input_line))) as cells
    from input_rows
)

select
    input_line,
    cells,
    case
        when regexp_matches(role_cell(cells, 'clock'), '^\d\d?:\d\d')
            then with_clock(role_cell(cells, 'time'), role_cell(cells, 'clock'))
        when regexp_full_match(role_cell(cells, 'clock'), '\d{1,7}(\.\d+)?')
            then role_cell(cells, 'time') -- the other is a duration
        else coalesce(role_cell(cells, 'clock'), role_cell(cells, 'time'))
    end as written_time
from listed;
