-- The features of the lists in $wanted. Planning knows the size of such a
-- table, and so joins in a good order.
from internal.forecast_features_of($wanted);
