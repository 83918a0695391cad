-- 0.5 ** times, which takes longer to work out.
create or replace macro internal.halved(times) as exp(-ln(2) * (times));
