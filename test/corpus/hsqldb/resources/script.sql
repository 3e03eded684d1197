CREATE CACHED TABLE trips (id INT GENERATED ALWAYS AS IDENTITY, town VARCHAR(20), day DATE, fare DECIMAL(6,2));
INSERT INTO trips (town, day, fare) VALUES ('Oslo', '2020-02-29', 12.5), ('Bergen', '2021-01-01', 40), ('Oslo', '2022-07-09', 3);
CREATE FUNCTION backwards(text VARCHAR(20)) RETURNS VARCHAR(20) LANGUAGE JAVA NO SQL EXTERNAL NAME 'CLASSPATH:Main.backwards';
SELECT backwards(town), SUM(fare), TO_CHAR(MAX(day), 'DD MON YYYY') FROM trips GROUP BY town ORDER BY 2;
SELECT column_name, data_type FROM information_schema.columns WHERE table_name = 'TRIPS';
SELECT nothing FROM trips;
SHUTDOWN COMPACT
