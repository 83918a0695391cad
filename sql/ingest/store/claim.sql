-- Give loads these spans, in microseconds, as their own.
-- Returns whether an instant in them is listed.
create or replace temp table claims as
select
    unnest($loads::integer[]) as load_id,
    make_timestamptz(unnest($since::bigint[])) as since,
    make_timestamptz(unnest($until::bigint[])) as until;

insert into internal.own_spans from claims;

select exists (
    from internal.listed_rows
    where time between (select min(since) from claims)
        and (select max(until) from claims)
);
