-- Counts all that a database of format 1 holds as one load.
insert into internal.load_records by name
select
    1 as load_id,
    'what an earlier release loaded' as file,
    '' as sheet,
    'format 1' as format,
    false as undirected,
    false as is_export,
    count(*) filter (is_event) as events,
    min(time) as first_time,
    max(time) as last_time
from (
    select time, true as is_event from edges
    union all
    select time, false from tweets
)
having count(*) > 0 or exists (from internal.standing_follows);

insert into internal.load_rejects
select load_id, rejected_rows.* from rejected_rows, internal.load_records;

-- Until now, "mention" took in the mentions that retweets inherit.
update settings set value = value || ',retweeted_mention'
where name = 'kinds' and 'mention' in [
    internal.kind_of(each) for each in string_split(value, ',')
];

-- Own predictions go on being scored on the intervals that are set.
insert into internal.prediction_grids
from internal.new_predictions('predictions');
