-- The bursts, strongest first.
from bursts($kinds::varchar, $threshold::double, $sent::boolean);
