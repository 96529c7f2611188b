# Recorded from Spark 4.1.2. Each constant expression's value, cast to a string. NULL is empty.
ansi:
  cast('  -12 ' as int): "-12"
  cast('+7' as bigint): "7"
  try_cast('1e3' as int): ""
  cast('1e3' as double): "1000.0"
  cast('1.5d' as double): "1.5"
  cast('-inf' as double): -Infinity
  cast('nan' as float): NaN
  cast('1.005' as decimal(4,2)): "1.01"
  cast('1e2' as decimal(5,1)): "100.0"
  cast('YES' as boolean): "true"
  try_cast('on' as boolean): ""
  cast(-1.9 as int): "-1"
  cast(1.9d as bigint): "1"
  cast(0.1f as double): "0.100000001490"
  cast(0.1f as decimal(20,15)): "0.100000001490"
  cast(1e-9 as decimal(20,12)): "1.00000000000e-9"
  cast(true as decimal(3,1)): "1.0"
  cast(2.5 as boolean): "true"
  cast(1.5 as timestamp): 1970-01-01 00:00:01.5
  cast(timestamp'1969-12-31 23:59:59.5' as bigint): "-1"
  cast(timestamp'2020-01-01 00:00:00.25' as double): "1577836800.25"
  cast('2020-3' as date): 2020-03-01
  cast('2020-03-04T05' as date): 2020-03-04
  cast('2020-07-04 05:06:07 Europe/Paris' as timestamp): 2020-07-04 03:06:07
  cast('2020-03-04 05:06:07+02:00' as timestamp_ntz): 2020-03-04 05:06:07
  try_cast('03/04/2020' as date): ""
  try_cast('20200304' as date): ""
  cast(interval 36 hours as interval day): INTERVAL '1' DAY
  cast(interval '1-6' year to month as int): "18"
  cast(5 as interval minute): INTERVAL '05' MINUTE
  cast('1 02:03:04' as interval day to second): INTERVAL '1 02:03:04' DAY TO SECOND
  cast(array('1',null) as array<int>): "[1, null]"
  cast(struct(1,'2') as struct<a:string,b:int>): "{1, 2}"
  map(1,array(null,2.50)): "{1 -> [null, 2.50]}"
  try_cast(300 as tinyint): ""
  try_cast(9.3e18 as bigint): ""
  100000000.0d: "1.0E8"
  0.0001d: "1.0E-4"
  "123456.789e3": "1.23456789E8"
  -0.0d: "-0.0"
  1.0f/3: "0.333333333333"
  float(1e10): "1.0E10"
  0.1d + 0.2d: "0.300000000000"
  9223372036854775807L - 1: "9223372036854775806"
  1.10 * 2.5: "2.750"
  10.00 / 3: "3.333333"
  -7.5 % 2: "-1.5"
  7.5 div 2: "3"
  cast(1 as decimal(38,18)) / 3: "0.333333333333"
  cast(1.5 as decimal(38,20)) * cast(2.25 as decimal(38,20)): "3.375000"
  pmod(-7.5,2): "0.5"
  pmod(7,-3): "1"
  -4 % 2: "0"
  -0.0d = 0.0d: "true"
  double('nan') > 1e308: "true"
  double('nan') = double('nan'): "true"
  "'é' > 'z'": "true"
  "'😀' > '～'": "true"
  array(1,null) < array(1,0): "true"
  struct(1,'b') > struct(1,'a'): "true"
  null <=> null: "true"
  1 in (2,null): ""
  null and false: "false"
  null or true: "true"
  round(2.5): "3"
  bround(2.5): "2"
  round(-1234.567,-2): "-1200"
  round(15,-1): "20"
  round(0.285d,2): "0.29"
  ceil(-0.5): "0"
  floor(-0.5d): "-1"
  ceil(12.341,2): "12.35"
  pow(2,0.5): "1.41421356237"
  ln(0): ""
  sqrt(-1): NaN
  shiftleft(1,33): "2"
  shiftrightunsigned(-1,28): "15"
  ~5L: "-6"
  greatest(null,1,2.5): "2.5"
  width_bucket(5.3,0.2,10.6,5): "3"
  width_bucket(-0.9,5.2,0.5,2): "3"
  try_add(2147483647,1): ""
  try_divide(interval 1 day,0): ""
  try_multiply(9e37bd,10): ""
  length('😀a'): "2"
  substr('😀ab',2,1): a
  substr('abc',0,2): ab
  substr('abc',-5,3): a
  substr('abc',2,-1): ""
  right('abc',5): abc
  lpad('abc',2,'x'): ab
  lpad('abc',5,''): abc
  rpad('a',4,'xy'): axyx
  upper('straße'): STRASSE
  trim('  a\t'): "a\t"
  instr('abc',''): "1"
  locate('b','abcb',3): "4"
  substring_index('a.b.c','.',2): a.b
  repeat('ab',-1): ""
  overlay('Spark SQL' placing 'CORE' from 7): Spark CORE
  concat_ws(',','a',null,array('b',null)): a,b
  "'a%c' like 'a\\\\%c'": "true"
  "'a\\nb' like 'a_b'": "true"
  "'abab' like '%ab'": "true"
  "'ABC' ilike 'a%'": "true"
  "'a.b' rlike '^a\\\\.b$'": "true"
  "'A' rlike '(?i)a'": "true"
  regexp_replace('a-b_c','[\\-\\_]',' '): a b c
  regexp_replace('abc','','-'): -a-b-c-
  regexp_replace('a b','(\\w) (\\w)','$2\\$$1'): b$a
  regexp_replace('a1!','\\p{Punct}',''): a1
  regexp_replace('a-1','[\\w-.]','x'): xxx
  regexp_extract('ab','(x)?(b)',1): ""
  split('a1b22c','\\d+',2): "[a, b22c]"
  split('a|b','|'): "[a, |, b, ]"
  split('',','): "[]"
  split_part('a,b',',',-1): b
  split_part('a,b',',',3): ""
  str_to_map('a:1,b'): "{a -> 1, b -> null}"
  format_number(-1234567.885,2): -1,234,567.88
  format_number(0.5d,0): "0"
  format_string('%,d|%-4s|%.2f|%2$s',1234567,'a',1.005d): 1,234,567|a   |1.01|a
  soundex('Tymczak'): T522
  mask('Ab1-'): Xxn-
  md5('a'): 0cc175b9c0f1b6a831c399e269772661
  sha2('a',224): abd37534c7d9a2efb9465de931cd7055ffdb8879563ae98078d6d6d5
  crc32('a'): "3904355907"
  conv('ff',16,2): "11111111"
  hex(unhex('ABC')): 0ABC
  hash(1): "-559580957"
  hash(1L): "-1712319331"
  hash('abcde'): "814637928"
  hash('é'): "2119106806"
  hash(null): "42"
  hash(-0.0d): "-1670924195"
  hash(1.5f): "-221251528"
  hash(12.34): "-1028144669"
  hash(-12345678901234567890.1): "579886331"
  hash(date'2020-01-01',true): "-2131076436"
  hash(array(1,null,2),struct('a',1Y)): "722242664"
  xxhash64(1): "-6698625589789238999"
  xxhash64(1L,'abcde'): "1214884558567650523"
  xxhash64(repeat('abcdefg',9)): "5800098253713970801"
  add_months('2020-01-31',1): 2020-02-29
  date'2020-02-29' + interval 1 year: 2021-02-28
  months_between('2020-03-31','2020-02-29'): "1.0"
  months_between('2020-03-01 12:00:00','2020-01-31'): "1.0483871"
  weekofyear('2021-01-03'): "53"
  dayofweek('1969-12-28'): "1"
  next_day('2024-01-01','MO'): 2024-01-08
  trunc('2020-08-20','quarter'): 2020-07-01
  trunc('2020-08-20','day'): ""
  date_trunc('minute','1969-08-20 01:02:03.4'): 1969-08-20 01:02:00
  date_format('2020-08-02 00:02:03.045','yyyy-MM-dd\'T\'hh:mm:ss.SSS a'): 2020-08-02T12:02:03.045 AM
  date_format('2020-08-02','yyyyMMdd'): "20200802"
  to_date('20200802','yyyyMMdd'): 2020-08-02
  to_date('2 Aug 20','d MMM yy'): 2020-08-02
  to_timestamp('2020-08-02 01:30 PM','yyyy-MM-dd hh:mm a'): 2020-08-02 13:30:00
  try_to_timestamp('2020-13-01','yyyy-MM-dd'): ""
  unix_timestamp('2020-01-01 00:00:01'): "1577836801"
  from_unixtime(-1): 1969-12-31 23:59:59
  timestamp'2020-01-02 03:04:05.6' - timestamp'2020-01-03': INTERVAL '-0 20:55:54.4' DAY TO SECOND
  date'2020-03-01' - date'2020-02-01': INTERVAL '29' DAY
  timestampdiff(month,'2020-01-31','2020-02-29'): "0"
  timestampadd(quarter,1,'2020-11-30'): 2021-02-28 00:00:00
  extract(second from timestamp'2020-01-01 00:00:01.5'): "1.500000"
  extract(hour from interval '1 02:03' day to minute): "2"
  interval 1 hour * 1.5: INTERVAL '0 01:30:00' DAY TO SECOND
  interval 5 months / 2: INTERVAL '0-3' YEAR TO MONTH
  from_utc_timestamp('2020-07-01','America/New_York'): 2020-06-30 20:00:00
  sequence(date'2020-01-31',date'2020-04-01',interval 1 month): "[2020-01-31, 2020-02-29, 2020-03-31]"
  sequence(5,1,-2): "[5, 3, 1]"
  make_interval(1,2,1,0,0,0,0.5): 1 years 2 months 7 days 0.5 seconds
  array_contains(array(1,null),2): ""
  array_distinct(array(1,null,1,null)): "[1, null]"
  array_except(array(1,2,null),array(2)): "[1, null]"
  arrays_overlap(array(1),array(null,2)): ""
  sort_array(array(2,null,1)): "[null, 1, 2]"
  array_sort(array(2,null,1)): "[1, 2, null]"
  array_insert(array(1),4,9): "[1, null, null, 9]"
  array_insert(array(1),-4,9): "[9, null, null, 1]"
  array_append(array(1),null): "[1, null]"
  slice(array(1,2,3),-2,5): "[2, 3]"
  element_at(array(1,2),-1): "2"
  get(array(1),5): ""
  array_join(array('a',null),',','?'): a,?
  array_max(array(null,double('nan'),1)): NaN
  arrays_zip(array(1),array('a','b')): "[{1, a}, {null, b}]"
  map(1,'a')[2]: ""
  exists(array(1,null),x->x>1): ""
  aggregate(array(1,2),10,(a,x)->a*x,a->-a): "-20"
  transform(array(array(1),array(2)),x->transform(x,y->y+size(x))): "[[2], [3]]"
  map_zip_with(map(1,2),map(3,4),(k,a,b)->nvl(a,b)): "{1 -> 2, 3 -> 4}"
  get_json_object('{"a":{"b":[1.0,12345678901234567890]}}','$.a'): '{"b":[1.0,12345678901234567890]}'
  get_json_object('{"a":"x\\"y"}','$.a'): x"y
  get_json_object('x','$.a'): ""
  from_json('{"a":"1","b":{"c":2}}','a int, b string'): '{null, {"c":2}}'
  from_json('[1,2]','array<long>'): "[1, 2]"
  to_json(named_struct('a',null,'b',array(null,1))): '{"b":[null,1]}'
  json_object_keys('{"2":1,"1":2}'): "[2, 1]"
  cast('2020-03-04T05:06Z' as timestamp):
    error: CAST_INVALID_INPUT
  cast('1.5' as int):
    error: CAST_INVALID_INPUT
  cast(1e10 as int):
    error: CAST_OVERFLOW
  127Y + 1Y:
    error: BINARY_ARITHMETIC_OVERFLOW
  9223372036854775807L * 2:
    error: ARITHMETIC_OVERFLOW
  99999999999999999999999999999999999999 + 1:
    error: NUMERIC_VALUE_OUT_OF_RANGE
  1.0 / 0:
    error: DIVIDE_BY_ZERO
  element_at(array(1),2):
    error: INVALID_ARRAY_INDEX_IN_ELEMENT_AT
  "'a' like 'a\\\\'":
    error: INVALID_FORMAT
  map(null,1):
    error: NULL_MAP_KEY
  raise_error('no'):
    error: USER_RAISED_EXCEPTION
  assert_true(1 > 2):
    error: USER_RAISED_EXCEPTION
  next_day('2020-01-01','x'):
    error: ILLEGAL_DAY_OF_WEEK
  to_timestamp('x','yyyy'):
    error: CANNOT_PARSE_TIMESTAMP
  cast(double('nan') as int):
    error: CAST_OVERFLOW
  cast('x' as date):
    error: CAST_INVALID_INPUT
  interval 1 day / 0:
    error: INTERVAL_DIVIDED_BY_ZERO
  from_utc_timestamp('2020-01-01','Mars/Base'):
    error: INVALID_TIMEZONE
legacy:
  cast('1.9' as int): "1"
  cast('x' as int): ""
  cast(300 as tinyint): "44"
  cast(1e10 as int): "2147483647"
  cast(double('nan') as bigint): "0"
  2147483647 + 1: "-2147483648"
  2147483647 * 2147483647: "1"
  1 / 0: ""
  1 % 0: ""
  cast(1234.5 as decimal(3,1)): ""
  cast(0.00000001 as string): "1E-8"
  size(null): "-1"
  array(1)[5]: ""
  to_date('x'): ""
  "'1' + '2'": "3.0"
  "'1.5' = 1": "true"
  cast(date'2020-01-01' as int): ""
  hex(cast(258 as binary)): "00000102"
  coalesce(1,'a'): "1"
  abs(-2147483648): "-2147483648"
