-- The features of the lists in $wanted, for any task.
from internal.features_at($wanted, $so_far, $sizes, $passed, $ahead);
