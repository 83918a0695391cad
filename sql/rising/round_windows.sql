-- The round lengths of at most `seconds`, shortest first; at least 1s.
create or replace macro internal.round_windows(seconds) as
['1s'] || [
    text
    for text in [
        '10s', '1min', '5min', '15min', '1h', '3h', '6h', '12h', '1d', '2d',
        '4d', '7d', '14d', '30d', '60d', '90d', '6mo', '1y', '2y', '5y', '10y'
    ]
    if epoch(internal.length_of(text)) <= seconds
];
