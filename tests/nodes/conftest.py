from tests.diffusion.conftest import timeline, tweets_file

__all__ = ["timeline", "tweets_file"]
