-- The settings that SQL reads, with their types. One whose row is gone, or
-- null, has its default. A time with no offset is on the database's clock.
-- One row, whose `fault` names a setting that cannot be read.
create or replace view internal.parse_settings as
with given as (
    select map(list(name), list(value)) as setting from main.settings
),

typed as (
    select
        setting,
        coalesce(setting['time_zone'], 'UTC') as zone,
        timezone(zone, timestamp '2000-01-03') as origin,
        internal.length_of(setting['interval']) as length,
        12 * year(length) + month(length) as months,
        (epoch(length) * 1e6)::bigint as micros,
        try(coalesce(setting['weighted'], 'false')::boolean) as weighted,
        try(coalesce(setting['undirected'], 'false')::boolean) as undirected,
        try(coalesce(replace(setting['window'], 'all', '1e9'), '1')::bigint)
            as window_size,
        try(coalesce(setting['top_k'], '10')::integer) as top_k,
        internal.bound_of(setting['since'], '-infinity', zone) as span_from,
        internal.bound_of(setting['until'], 'infinity', zone) as span_to,
        case
            when length is null and setting['interval'] <> '' then 'interval'
            when weighted is null then 'weighted'
            when undirected is null then 'undirected'
            when window_size is null then 'window'
            when top_k is null then 'top_k'
            when span_from is null then 'since'
            when span_to is null then 'until'
        end as faulty
    from given
)

select
    string_split(lower(setting['kinds']), ',') as kinds,
    string_split(lower(setting['hashtags']), ',') as hashtags,
    coalesce(setting['sign'], 'positive') as sign,
    weighted,
    undirected,
    window_size,
    top_k,
    {
        zone: zone,
        months: months,
        micros: micros,
        steady: months = 0 and (
            zone = 'UTC' or micros = 3600e6 or micros % 3_600_000_000 <> 0
        ),
        origin: epoch_us(origin)
    } as grid,
    span_from,
    span_to,
    'dyncent: The setting ' || faulty || ' cannot be "' || setting[faulty]
    || '". Change it with `dyncent set DB --' || replace(faulty, '_', '-')
    || '`.' as fault
from typed;
