"""The choices and defaults that the commands and the methods share."""

STRATEGIES = ("similarity", "candidates", "overall")
NEAREST = 100
THRESHOLD = 4.5
RULES = ("first", "last", "split")
MODELS = ("exponential", "power_law", "rayleigh")
MIN_DELAY = "1s"
NODE_PARTS = (
    *("summary", "places", "contacts", "attributes"),
    *("forecast", "bursts", "posts", "named_in"),
)
