-- Each attribute, with the narrowest of boolean, long, double and string that
-- changes none of its values. A leading zero or a long id makes it text.
select
    attribute,
    case
        when bool_and(value in ('true', 'false')) then 'boolean'
        when bool_and(regexp_full_match(value, '-?(0|[1-9]\d{0,14})'))
            then 'long'
        when bool_and(regexp_full_match(
            value, '-?(0|[1-9]\d{0,14})(\.\d+)?([eE](-\d\d|\+0\d))?'
        )) then 'double'
        else 'string'
    end
from internal.traits
group by attribute
order by attribute;
