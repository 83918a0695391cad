import numpy as np
import pandas as pd
import pytest


@pytest.fixture(scope="session")
def planted():
    """Events among four camps. A node's name starts with its camp's."""
    random = np.random.default_rng(3)
    sizes = {"a": 60, "b": 45, "c": 30, "d": 25}
    camps = {camp: [f"{camp}{n}" for n in range(size)] for camp, size in sizes.items()}
    everyone = [node for camp in camps.values() for node in camp]
    sources = random.choice(everyone, 3000)
    targets = [
        random.choice(camps[source[0]] if random.random() < 0.8 else everyone)
        for source in sources
    ]
    seconds = pd.to_timedelta(random.integers(0, 4 * 86400, 3000), unit="s")
    return pd.DataFrame(
        {
            "source": sources,
            "target": targets,
            "time": pd.Timestamp("2024-03-01", tz="UTC") + seconds,
            "weight": random.uniform(0.1, 3, 3000),
        }
    )
