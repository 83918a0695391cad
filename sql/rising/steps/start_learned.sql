-- An empty `rising_scores`, for `learned` to fill one frame at a time.
create or replace temp table rising_scores (
    frame_id integer, model varchar, node_id integer, score double
);
