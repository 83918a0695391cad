-- The network that `dyncent infer` last found behind the cascades (NetRate and
-- InfoPath: Gomez-Rodriguez, Leskovec, Balduzzi and Schölkopf 2014).
-- One row per pair with a positive rate, and per moment if rates vary in time.
--   source: The earlier adopter.
--   target: The later adopter.
--   rate: The transmission rate, with time measured in hours.
--   transmissions: How many of the target's adoptions the source is expected to
--     have caused: the evidence for the rate. Cascades count by their weight.
--   as_of: The moment of a time-varying rate; null for a static one.
--   model: The distribution of delays: exponential, power_law or rayleigh.
-- Example: from transmission_rates order by transmissions desc limit 10
create or replace view transmission_rates as
select
    sources.node as source,
    targets.node as target,
    rate,
    transmissions,
    as_of,
    model
from internal.rates
join internal.adopters as sources on sources.adopter = source_id
join internal.adopters as targets on targets.adopter = target_id
cross join internal.inference;
