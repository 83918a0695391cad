-- Each author's posts before a moment, as one TF-IDF vector.
-- One row per author and word.
create or replace macro internal.author_vectors(moment) as table
with written as (
    select author_id as document, text
    from internal.study_posts, internal.horizon(moment)
    where time < horizon
)

select document as node_id, word, weight from internal.tf_idf('written');
