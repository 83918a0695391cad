"""The quality and speed of the diffusion methods.

Rows on public data appear when DYNCENT_DATA names its folder.
"""

import os
import time
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import pandas as pd

import dyncent_sql
from dyncent_sql.database import Database
from dyncent_sql.diffusion.choices import MODELS, NEAREST, STRATEGIES
from dyncent_sql.kernels.exposure import Adoptions
from dyncent_sql.kernels.netrate import Rates, netrate
from tests.diffusion.likelihood import loss, terms
from tests.diffusion.planted_surges import SHAPES, planted_bursts, planted_events
from tests.diffusion.simulated_cascades import START, random_network, simulate_cascades

Rows = Iterator[tuple[str, str]]
WINDOW, MIN_DELAY = 3.0, 0.25

# The last fifth of the tagged posts ask, with every tag cut out of their text.
_HIDDEN_TAGS = r"""
    with posts as (
        select
            document,
            text,
            list_filter(hashtags, lambda tag: tag <> 'egu23') as hashtags,
            percent_rank() over (order by time) >= 0.8 as asks
        from internal.distinct_posts
        where len(list_filter(hashtags, lambda tag: tag <> 'egu23')) > 0
    ),

    earlier as (from posts where not asks),

    later as (
        select document as query_id, regexp_replace(text, '#\S+', '', 'g') as text
        from posts
        where asks
    ),

    commonest as (
        select tag, row_number() over (order by count(*) desc, tag) as rank
        from (select unnest(hashtags) as tag from earlier)
        group by tag
    ),

    best as (
        select
            (select min(rank) from commonest where tag in hashtags) as blind,
            min(rank) filter (hashtag in hashtags) as found
        from posts
        left join internal.rank_hashtags('earlier', 'later', $1, $2)
            on query_id = document
        where asks
        group by document, hashtags
    )

    select
        count(*),
        [count(*) filter (found <= 1), count(*) filter (found <= 5)],
        [count(*) filter (blind <= 1), count(*) filter (blind <= 5)]
    from best
"""


def recovery() -> Rows:
    network = random_network(256, 768)
    true = set(zip(network.source, network.target, strict=True))
    for model in MODELS:
        cascades = simulate_cascades(network, 2000, model)
        with dyncent_sql.connect(":memory:") as db:
            db.infer(cascades[:100], model)  # loads the compiled kernel
            start = time.perf_counter()
            rates = db.infer(cascades, model, window="3h", min_delay="15min")
            seconds = time.perf_counter() - start
        ends = rates.nlargest(768, "rate")[["source", "target"]].astype(int)
        hits = len(true & set(ends.itertuples(index=False, name=None)))
        yield (
            f"NetRate, {model}: 256 nodes, 768 edges, 2,000 cascades",
            f"{hits / 768:.1%} of the strongest 768 are true; {seconds:.2f} s",
        )


def against_cvxpy(nodes: int = 32) -> Rows:
    import cvxpy
    from scipy.sparse import csr_array

    for model in MODELS:
        frame = simulate_cascades(
            random_network(nodes, 3 * nodes), 100, model, spacing=0
        )
        frame["time"] = (frame.time - START) / pd.Timedelta(hours=1)
        frame = frame.sort_values(["cascade", "time"])
        hours = frame.time.to_numpy(copy=True)
        keys = (frame[name].to_numpy(np.int32) for name in ("cascade", "node"))
        adoptions = Adoptions(*keys, hours, WINDOW - hours, np.ones(len(hours)))
        list(netrate(adoptions, model, MIN_DELAY))
        start = time.process_time()
        parts = list(netrate(adoptions, model, MIN_DELAY))
        ours = time.process_time() - start
        found = Rates(*map(np.concatenate, zip(*parts, strict=True)))
        rate = np.zeros(nodes * nodes)
        rate[found.source * nodes + found.target] = found.rate

        cascades = [
            dict(zip(rows.node, rows.time, strict=True))
            for _, rows in frame.groupby("cascade")
        ]
        exposure, hazard, weight = terms(cascades, nodes, model, WINDOW, MIN_DELAY)
        # The solver gets its best case: ready matrices, and one problem a target.
        best = theirs = 0.0
        for target in range(nodes):
            own = hazard[:, target::nodes]
            own = own[own.any(axis=1)]
            if used := list(np.flatnonzero(own.any(axis=0))):
                start = time.process_time()
                x = cvxpy.Variable(len(used), nonneg=True)
                logs = cvxpy.sum(cvxpy.log(csr_array(own[:, used]) @ x))
                cost = exposure[target::nodes][used] @ x - logs
                best += cvxpy.Problem(cvxpy.Minimize(cost)).solve(solver="CLARABEL")
                theirs += time.process_time() - start
        gap = abs(loss(rate, exposure, hazard, weight) / best - 1)
        yield (
            f"NetRate, {model}, against cvxpy: {nodes} nodes, 100 cascades",
            f"log-likelihoods differ by {gap:.0e} of their size; "
            f"{ours:.3f} s against {theirs:.3f} s, {theirs / ours:.0f}x",
        )


def large_cascade(size: int = 20_000) -> Rows:
    """One post's retweeters follow 20 accounts each, and retweet other posts too."""
    with dyncent_sql.connect(":memory:") as db:
        db.sql("set variable size = ?", [size])
        db.sql("""
            insert into nodes by name
            select n as node_id, 'u' || n as node
            from range(getvariable('size') + 1) as each (n);
            create temp table made as
            select
                n || '/' || post as tweet_id,
                n as author_id,
                to_timestamp(1.7e9 + n + post * 3e4) as time,
                if(post = 0, 'large', 'small' || n % 4000) as retweeted_id,
                to_timestamp(1.7e9 + post * 3e4) as retweeted_time
            from range(1, getvariable('size') + 1) as each (n), range(2) as two (post);
            insert into tweets by name from made;
            insert into edges by name
            select
                author_id as source_id, 0 as target_id, 'RT' as kind, time, tweet_id
            from made;
            insert into internal.standing_follows
            select node, 'u' || hash(node, n) % getvariable('size')
            from nodes, range(20) as each (n)
        """)
        for name, method in (("NetRate", db.infer), ("Trees and depths", db.cascades)):
            start = time.perf_counter()
            method()
            yield (
                f"{name}: a cascade of {size:,} retweeters, each in one other cascade",
                f"{time.perf_counter() - start:.1f} s",
            )


def events(seeds: int = 3) -> Rows:
    for per_hour in (300, 1500):
        tallies = np.zeros(4, int)
        for seed in range(seeds):
            shapes = ["event"] * 8 + list(SHAPES)[1:] * 4
            stream, planted = planted_events(shapes, 10, per_hour, seed)
            true = planted[planted["shape"] == "event"]
            found = _on(stream).events().query("heartbeat")
            pairs = found.merge(true, how="cross")
            hits = pairs.query("event_start < end and event_end > start")
            right, recalled = hits.event_start.nunique(), hits.start.nunique()
            tallies += len(found), right, len(true), recalled
        yield f"Events: {per_hour:,} posts an hour", _scores(*tallies)
    alarms = len(_on(planted_events([], 28)[0]).events())
    yield "Events: 28 days of daily rhythm alone", f"{alarms} alarms"


def bursts(seeds: int = 3) -> Rows:
    tallies = np.zeros(4, int)
    for seed in range(seeds):
        stream, planted = planted_bursts(60, seed=seed)
        found = _on(stream).bursts().astype({"node": int})
        hits = found.merge(planted).query("burst_start < end and burst_end > start")
        tallies += len(found), len(hits), len(planted), len(hits)
    yield "Bursts: 200 nodes, 14 days", _scores(*tallies)
    alarms = len(_on(planted_bursts(0, days=28)[0]).bursts())
    yield "Bursts: 200 nodes, 28 days of daily rhythm alone", f"{alarms} alarms"


def public_data() -> Rows:
    if not (folder := os.environ.get("DYNCENT_DATA")):
        return
    surge = _on(Path(folder, "edges/higgs-activity_time.txt.gz")).events().iloc[0]
    yield (
        "Events: the strongest surge on Higgs",
        f"{surge.event_start:%Y-%m-%d %H:%M} to {surge.event_end:%H:%M} UTC; "
        f"heartbeat: {surge.heartbeat}",
    )
    db = _on(Path(folder, "posts/egu23"))
    for strategy in STRATEGIES:
        [(posts, hits, blind)] = db.sql(_HIDDEN_TAGS, [strategy, NEAREST]).fetchall()
        yield f"Hashtags on EGU23, {posts} posts: {strategy}", _hit_rates(hits, posts)
    yield "Hashtags on EGU23: always the commonest tags", _hit_rates(blind, posts)
    yield "Likely followers on EGU23, from 26 April", _followers_found(db, "2023-04-26")
    for row in db.influence(period="1d", backtest=True).itertuples():
        yield (
            f"Influence on EGU23, {row.seeds} seed-days: {row.model}",
            f"RMSE {row.rmse:.3f}, MAE {row.mae:.3f}, R² {row.r2:.2f}",
        )


def _followers_found(
    db: Database, moment: str, nodes: int = 20, places: int = 20
) -> str:
    """For the most addressed nodes: how many candidates go on to address them."""
    events = db.sql(
        "select source, target, time < ? as past from interactions", [moment]
    ).df()
    listed, others = [], []
    for node in (
        events[events.past].groupby("target").source.nunique().nlargest(nodes).index
    ):
        later = events.source[(events.target == node) & ~events.past]
        came = list(db.likely_followers(node, at=moment).node.isin(later))
        listed += came[:places]
        others += came[places:]
    return (
        f"{sum(listed)}/{len(listed)} of the first {places} places interact later, "
        f"and {sum(others)}/{len(others)} of the other candidates"
    )


def _on(data: pd.DataFrame | Path) -> Database:
    db = dyncent_sql.connect(":memory:")
    db.load(data)
    return db


def _scores(found: int, right: int, planted: int, recalled: int) -> str:
    return f"precision {right}/{found}, recall {recalled}/{planted}"


def _hit_rates(hits: list[int], posts: int) -> str:
    return f"hit in the first 1: {hits[0] / posts:.0%}, first 5: {hits[1] / posts:.0%}"


def main() -> None:
    print("| case | result |\n|---|---|")
    for part in (recovery, against_cvxpy, large_cascade, events, bursts, public_data):
        for case, result in part():
            print(f"| {case} | {result} |", flush=True)


if __name__ == "__main__":
    main()
