WITH stats AS (
  SELECT userId, sum(price) AS spent, sum(volume) AS units
  FROM transactions GROUP BY userId
)
SELECT userId FROM stats WHERE spent > 300 OR units > 12
