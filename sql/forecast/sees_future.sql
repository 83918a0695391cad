-- Whether one of dyncent's own models reads the interval that it predicts.
create or replace macro internal.sees_future(model) as
model = 'homophily_oracle';
