"""Every spelling of a time gives the instant that Python's datetime gives."""

import random
from datetime import UTC, datetime, timedelta, timezone

import pytest

from dyncent_sql.ingest.tables.table import SAMPLE_ROWS


@pytest.fixture
def times_file(write):
    def file(*times):
        rows = (f"n{at:04}\thub\t{time}\n" for at, time in enumerate(times))
        return write("source\ttarget\ttime\n" + "".join(rows))

    return file


@pytest.fixture
def read(db, times_file, stored):
    def instants(*times, **options):
        db.load(times_file(*times), **options)
        return [utc for _, utc in stored("source, utc")]

    return instants


SPELLINGS = {
    "seconds": lambda t: f"{t.timestamp():.0f}",
    "fractions": lambda t: f"{t.timestamp():.3f}",
    "milliseconds": lambda t: f"{t.timestamp():.0f}000",
    "microseconds": lambda t: f"{t.timestamp():.0f}000000",
    "nanoseconds": lambda t: f"{t.timestamp():.0f}000000000",
    "exponent": lambda t: f"{t.timestamp():.18e}",
    "offset": lambda t: t.astimezone(timezone(timedelta(hours=5.5))).isoformat(),
    "twitter": lambda t: (
        f"{t.astimezone(timezone(-timedelta(hours=4))):%a %b %d %X %z %Y}"
    ),
} | {
    pattern: lambda t, pattern=pattern: t.strftime(pattern)
    for pattern in [
        "%Y-%m-%d %H:%M:%S",
        "%Y-%m-%dT%H:%M:%S.000Z",
        "%Y-%m-%d %H:%M:%S UTC",
        "%Y-%m-%d %H:%M:%S +0000",
        "%Y/%m/%d %I:%M:%S %p",
        "%d/%m/%Y %H:%M:%S",
        "%m/%d/%y %I:%M:%S%p",
        "%d.%m.%Y, %H:%M:%S",
        "%d-%b-%Y %H:%M:%S",
        "%B %d, %Y at %I:%M:%S %p",
        "%a, %d %b %Y %H:%M:%S GMT",
        "%a %b %d %Y %H:%M:%S GMT+0000 (Coordinated Universal Time)",
        "%d/%b/%Y:%H:%M:%S +0000",
        "%Y%m%d%H%M%S",
    ]
}


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_spelling(read, spelling):
    draw = random.Random(1).randrange
    times = [datetime.fromtimestamp(draw(10**9, 17 * 10**8), UTC) for _ in range(60)]
    assert read(*map(SPELLINGS[spelling], times)) == [f"{t:%F %T}" for t in times]


@pytest.mark.parametrize(
    "text, time_format, expected",
    [
        ("1999", None, "1999-01-01 00:00:00"),
        ("1999-03", None, "1999-03-01 00:00:00"),
        ("19990304", None, "1999-03-04 00:00:00"),
        ("Sept 3rd, 2020", None, "2020-09-03 00:00:00"),
        ("03.04.2020", None, "2020-04-03 00:00:00"),
        ("1289241911.72836", None, "2010-11-08 18:45:11.72836"),
        ("1289241911,5", None, "2010-11-08 18:45:11.5"),
        ("-315619200000", None, "1960-01-01 00:00:00"),
        ("03/04/2020 10:30", "day-first", "2020-04-03 10:30:00"),
        ("03/04/2020 10:30", "month-first", "2020-03-04 10:30:00"),
        ("03/04/2020", "%d/%m/%Y", "2020-04-03 00:00:00"),
        ("43904.4375", "excel", "2020-03-14 10:30:00"),
        ("1999", "seconds", "1970-01-01 00:33:19"),
        ("1500", "ms", "1970-01-01 00:00:01.5"),
        ("31", "days", "1970-02-01 00:00:00"),
    ],
)
def test_single_values(read, text, time_format, expected):
    assert read(text, time_format=time_format) == [expected]


def test_only_times_without_an_offset_are_in_the_time_zone(read):
    times = ["2023-01-10 12:00:00", "2023-07-10 12:00:00", "10 Jul 2023 12:00"]
    times += ["2023-07-10 12:00:00Z", "2023-07-10 12:00-04:00", "1688990400"]
    hours = [utc[11:13] for utc in read(*times, time_zone="Europe/Paris")]
    assert hours == ["11", "10", "10", "12", "16", "12"]


def test_one_late_day_above_12_settles_the_order(read):
    times = read(*["03/04/2020"] * (SAMPLE_ROWS + 1), "03/13/2020")
    assert times[0] == "2020-03-04 00:00:00"


def test_seconds_that_only_start_like_serial_dates(read):
    assert read(*[31220] * (SAMPLE_ROWS + 1), 86400)[-1] == "1970-01-02 00:00:00"


@pytest.mark.parametrize(
    "times, way_out",
    [
        (["03/04/2020", "05/06/2020"], "--time-format day-first"),
        (["13/04/2020", "04/13/2020"], "--time-format day-first"),
        (["20-03-14"], "'%y-%m-%d'"),
        ([1990] * SAMPLE_ROWS + [2500], "--time-format %Y or"),
        (["43904.5"], "--time-format excel"),
        (["1.58418E+12"], "with all its digits"),
    ],
)
def test_doubt_is_not_guessed_away(times_file, refusal, times, way_out):
    assert way_out in refusal(times_file(*times))


@pytest.mark.parametrize(
    "text",
    [
        "2020-02-31 10:00:00",
        "2020-02-31 10:00:00+02:00",
        "2020-02-20 25:00:00",
        "2020-02-20 10:00:00 BST",
        "03/04/20",
        "2020-02",
        "infinity",
        "nan",
        "42",
    ],
)
def test_a_late_value_that_is_no_time(times_file, refusal, text):
    path = times_file(*["2020-01-01 00:00:00"] * SAMPLE_ROWS, text)
    assert f'line {SAMPLE_ROWS + 2}: "{text}" in column "time"' in refusal(path)


def test_a_zone_abbreviation_is_named_as_the_cause(times_file, refusal):
    assert "zone abbreviation" in refusal(times_file("2020-02-20 10:00 IST"))


@pytest.mark.parametrize("time_format", ["dd/mm/yyyy", "%Q"])
def test_a_mistaken_time_format(times_file, refusal, time_format):
    message = refusal(times_file("03/04/2020"), time_format=time_format)
    assert "is no time format" in message
