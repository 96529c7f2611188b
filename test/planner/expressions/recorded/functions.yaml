# Recorded from Spark 4.1.2. By mode and table: each expression's texts without ids, its type, and whether a filter on it
# infers isnotnull. `optimized` is left out where the optimizer changes nothing.
ansi:
  users:
    upper(name):
      analyzed: upper(name) AS upper(name)
      type: string
      rejectsNulls: true
    ucase(name):
      analyzed: ucase(name) AS ucase(name)
      type: string
      rejectsNulls: true
    lcase(name):
      analyzed: lcase(name) AS lcase(name)
      type: string
      rejectsNulls: true
    initcap(name):
      analyzed: initcap(name) AS initcap(name)
      type: string
      rejectsNulls: true
    length(name):
      analyzed: length(name) AS length(name)
      type: int
      rejectsNulls: true
    len(age):
      analyzed: len(cast(age as string)) AS len(age)
      type: int
      rejectsNulls: true
    char_length(name):
      analyzed: char_length(name) AS char_length(name)
      type: int
      rejectsNulls: true
    octet_length(name):
      analyzed: octet_length(name) AS octet_length(name)
      type: int
      rejectsNulls: true
    bit_length(name):
      analyzed: bit_length(name) AS bit_length(name)
      type: int
      rejectsNulls: true
    substr(name,2):
      analyzed: substr(name, 2, 2147483647) AS substr(name, 2, 2147483647)
      type: string
      rejectsNulls: true
    substring(name,-3,2):
      analyzed: substring(name, -3, 2) AS substring(name, -3, 2)
      type: string
      rejectsNulls: true
    substring(name from 2 for 3):
      analyzed: substring(name, 2, 3) AS substring(name, 2, 3)
      type: string
      rejectsNulls: true
    left(name,2):
      analyzed: left(name, 2) AS left(name, 2)
      optimized: substring(name, 1, 2)
      type: string
      rejectsNulls: true
    right(name,2):
      analyzed: right(name, 2) AS right(name, 2)
      optimized: if (isnull(name)) null else substring(name, -2, 2147483647)
      type: string
      rejectsNulls: false
    trim(name):
      analyzed: trim(name, None) AS trim(name)
      type: string
      rejectsNulls: false
    ltrim('A',name):
      analyzed: ltrim(name, Some(A)) AS TRIM(LEADING A FROM name)
      type: string
      rejectsNulls: false
    trim(both 'a' from name):
      analyzed: trim(name, Some(a)) AS TRIM(BOTH a FROM name)
      type: string
      rejectsNulls: false
    rtrim(name):
      analyzed: rtrim(name, None) AS rtrim(name)
      type: string
      rejectsNulls: false
    btrim(name):
      analyzed: btrim(name) AS btrim(name)
      optimized: trim(name, None)
      type: string
      rejectsNulls: false
    btrim(name,'A'):
      analyzed: btrim(name, A) AS btrim(name, A)
      optimized: trim(name, Some(A))
      type: string
      rejectsNulls: false
    lpad(name,8,'xy'):
      analyzed: lpad(name, 8, xy) AS lpad(name, 8, xy)
      type: string
      rejectsNulls: true
    rpad(age,5):
      analyzed: rpad(cast(age as string), 5,  ) AS rpad(age, 5,  )
      type: string
      rejectsNulls: true
    instr(name,'a'):
      analyzed: instr(name, a) AS instr(name, a)
      type: int
      rejectsNulls: true
    locate('a',name):
      analyzed: locate(a, name, 1) AS locate(a, name, 1)
      type: int
      rejectsNulls: false
    position('a' in name):
      analyzed: locate(a, name, 1) AS locate(a, name, 1)
      type: int
      rejectsNulls: false
    locate('a',name,3):
      analyzed: locate(a, name, 3) AS locate(a, name, 3)
      type: int
      rejectsNulls: false
    substring_index(email,'@',-1):
      analyzed: substring_index(email, @, -1) AS substring_index(email, @, -1)
      type: string
      rejectsNulls: true
    replace(name,'a'):
      analyzed: replace(name, a, ) AS replace(name, a, )
      type: string
      rejectsNulls: true
    translate(name,'ab','x'):
      analyzed: translate(name, ab, x) AS translate(name, ab, x)
      type: string
      rejectsNulls: true
    overlay(name placing 'x' from 2):
      analyzed: overlay(name, x, 2, -1) AS overlay(name, x, 2, -1)
      type: string
      rejectsNulls: true
    repeat(name,2):
      analyzed: repeat(name, 2) AS repeat(name, 2)
      type: string
      rejectsNulls: true
    space(cityId):
      analyzed: space(cityId) AS space(cityId)
      type: string
      rejectsNulls: true
    ascii(name):
      analyzed: ascii(name) AS ascii(name)
      type: int
      rejectsNulls: true
    chr(age):
      analyzed: chr(cast(age as bigint)) AS chr(age)
      type: string
      rejectsNulls: true
    char(age):
      analyzed: char(cast(age as bigint)) AS char(age)
      type: string
      rejectsNulls: true
    find_in_set(gender,'M,F'):
      analyzed: find_in_set(gender, M,F) AS find_in_set(gender, M,F)
      type: int
      rejectsNulls: true
    name || age:
      analyzed: concat(name, cast(age as string)) AS concat(name, age)
      type: string
      rejectsNulls: false
    concat(name,null):
      analyzed: concat(name, cast(null as string)) AS concat(name, NULL)
      optimized: concat(name, null)
      type: string
      rejectsNulls: false
    concat_ws('-',name,age,array(email)):
      analyzed: concat_ws(-, name, cast(age as string), array(email)) AS concat_ws(-, name, age, array(email))
      type: string not null
      rejectsNulls: false
    reverse(name):
      analyzed: reverse(name) AS reverse(name)
      type: string
      rejectsNulls: true
    elt(1,name,age):
      analyzed: elt(1, name, cast(age as string), true) AS elt(1, name, age)
      type: string
      rejectsNulls: false
    format_number(age*1000.5,2):
      analyzed: format_number((cast(age as decimal(10,0)) * 1000.5), 2) AS format_number((age * 1000.5), 2)
      type: string
      rejectsNulls: true
    format_string('%s %05d',name,age):
      analyzed: format_string(%s %05d, name, age) AS format_string(%s %05d, name, age)
      type: string not null
      rejectsNulls: false
    printf('%s',name):
      analyzed: printf(%s, name) AS printf(%s, name)
      type: string not null
      rejectsNulls: false
    name like 'A_%':
      analyzed: name LIKE A_% AS name LIKE A_%
      type: boolean
      rejectsNulls: true
    name like 'a!%_' escape '!':
      analyzed: name LIKE a!%_ ESCAPE '!' AS name LIKE a!%_ ESCAPE '!'
      type: boolean
      rejectsNulls: true
    name ilike 'a_%':
      analyzed: ilike(name, a_%, \) AS ilike(name, a_%)
      optimized: lower(name) LIKE a_%
      type: boolean
      rejectsNulls: true
    name not like '%a%b':
      analyzed: NOT name LIKE %a%b AS (NOT name LIKE %a%b)
      type: boolean
      rejectsNulls: true
    name like any ('a_','%b_'):
      analyzed: likeany(name, a_, %b_) AS likeany(name)
      type: boolean
      rejectsNulls: true
    name not like all ('a_','%b_'):
      analyzed: notlikeall(name, a_, %b_) AS notlikeall(name)
      type: boolean
      rejectsNulls: true
    name rlike '^A':
      analyzed: RLIKE(name, ^A) AS RLIKE(name, ^A)
      type: boolean
      rejectsNulls: true
    regexp_like(name,'a'):
      analyzed: RLIKE(name, a) AS REGEXP_LIKE(name, a)
      type: boolean
      rejectsNulls: true
    regexp(name,'a'):
      analyzed: RLIKE(name, a) AS REGEXP(name, a)
      type: boolean
      rejectsNulls: true
    startswith(name,'A'):
      analyzed: StartsWith(name, A) AS startswith(name, A)
      type: boolean
      rejectsNulls: true
    endswith(name,'a'):
      analyzed: EndsWith(name, a) AS endswith(name, a)
      type: boolean
      rejectsNulls: true
    contains(name,'a'):
      analyzed: Contains(name, a) AS contains(name, a)
      type: boolean
      rejectsNulls: true
    regexp_extract(email,'(\\w+)@'):
      analyzed: regexp_extract(email, (\w+)@, 1) AS regexp_extract(email, (\w+)@, 1)
      type: string
      rejectsNulls: true
    regexp_extract_all(email,'(\\w+)'):
      analyzed: regexp_extract_all(email, (\w+), 1) AS regexp_extract_all(email, (\w+), 1)
      type: array<string>
      rejectsNulls: true
    regexp_replace(email,'(\\w)@','$1$1'):
      analyzed: regexp_replace(email, (\w)@, $1$1, 1) AS regexp_replace(email, (\w)@, $1$1, 1)
      type: string
      rejectsNulls: true
    regexp_count(name,'a'):
      analyzed: regexp_count(name, a) AS regexp_count(name, a)
      optimized: size(regexp_extract_all(name, a, 0), false)
      type: int
      rejectsNulls: false
    regexp_substr(name,'a.'):
      analyzed: regexp_substr(name, a.) AS regexp_substr(name, a.)
      optimized: if ((_ce = )) null else _ce
      type: string
      rejectsNulls: false
    regexp_instr(name,'a'):
      analyzed: regexp_instr(name, a, 0) AS regexp_instr(name, a, 0)
      type: int
      rejectsNulls: true
    split(email,'[@.]'):
      analyzed: split(email, [@.], -1) AS split(email, [@.], -1)
      type: array<string>
      rejectsNulls: true
    split(name,''):
      analyzed: split(name, , -1) AS split(name, , -1)
      type: array<string>
      rejectsNulls: true
    split(email,'@')[0]:
      analyzed: split(email, @, -1)[0] AS split(email, @, -1)[0]
      type: string
      rejectsNulls: true
    split_part(email,'@',2):
      analyzed: split_part(email, @, 2) AS split_part(email, @, 2)
      optimized: element_at(stringsplitsql(email, @), 2, Some(), false)
      type: string
      rejectsNulls: true
    str_to_map(name):
      analyzed: str_to_map(name, ,, :) AS str_to_map(name, ,, :)
      type: map<string,string>
      rejectsNulls: true
    md5(name):
      analyzed: md5(cast(name as binary)) AS md5(name)
      type: string
      rejectsNulls: true
    sha1(name):
      analyzed: sha1(cast(name as binary)) AS sha1(name)
      type: string
      rejectsNulls: true
    sha(name):
      analyzed: sha(cast(name as binary)) AS sha(name)
      type: string
      rejectsNulls: true
    sha2(name,256):
      analyzed: sha2(cast(name as binary), 256) AS sha2(name, 256)
      type: string
      rejectsNulls: true
    crc32(name):
      analyzed: crc32(cast(name as binary)) AS crc32(name)
      type: bigint
      rejectsNulls: true
    hash(name,age,signupDate):
      analyzed: hash(name, age, signupDate, 42) AS hash(name, age, signupDate)
      type: int not null
      rejectsNulls: false
    xxhash64(name,age,repeat(email,3)):
      analyzed: xxhash64(name, age, repeat(email, 3), 42) AS xxhash64(name, age, repeat(email, 3))
      type: bigint not null
      rejectsNulls: false
    nvl(age,0):
      analyzed: nvl(age, 0) AS nvl(age, 0)
      optimized: coalesce(age, 0)
      type: int not null
      rejectsNulls: false
    ifnull(name,'x'):
      analyzed: ifnull(name, x) AS ifnull(name, x)
      optimized: coalesce(name, x)
      type: string not null
      rejectsNulls: false
    nvl2(age,1,2.5):
      analyzed: nvl2(age, 1, 2.5) AS nvl2(age, 1, 2.5)
      optimized: if (isnotnull(age)) 1.0 else 2.5
      type: decimal(11,1) not null
    nullif(age,30):
      analyzed: nullif(age, 30) AS nullif(age, 30)
      optimized: if ((age = 30)) null else age
      type: int
      rejectsNulls: false
    nullifzero(age):
      analyzed: nullifzero(age) AS nullifzero(age)
      optimized: if ((age = 0)) null else age
      type: int
      rejectsNulls: false
    zeroifnull(age):
      analyzed: zeroifnull(age) AS zeroifnull(age)
      optimized: coalesce(age, 0)
      type: int not null
      rejectsNulls: false
    equal_null(age,1):
      analyzed: equal_null(age, 1) AS equal_null(age, 1)
      optimized: (age <=> 1)
      type: boolean not null
      rejectsNulls: false
    age between 1 and 30.5:
      analyzed: between(age, 1, 30.5) AS between(age, 1, 30.5)
      optimized: ((age >= 1) AND (age <= 30))
      type: boolean
      rejectsNulls: false
    isnan(age):
      analyzed: isnan(cast(age as double)) AS isnan(age)
      type: boolean not null
      rejectsNulls: false
    nanvl(age,1):
      analyzed: nanvl(cast(age as double), cast(1 as double)) AS nanvl(age, 1)
      optimized: nanvl(cast(age as double), 1.0)
      type: double
      rejectsNulls: false
    if(age>1,name,null):
      analyzed: if ((age > 1)) name else cast(null as string) AS (IF((age > 1), name, NULL))
      optimized: if ((age > 1)) name else null
      type: string
      rejectsNulls: false
    coalesce(age,1L):
      analyzed: coalesce(cast(age as bigint), 1) AS coalesce(age, 1)
      type: bigint not null
      rejectsNulls: false
    isnull(age):
      analyzed: isnull(age) AS (age IS NULL)
      type: boolean not null
      rejectsNulls: false
    int(age):
      analyzed: cast(age as int) AS age
      optimized: age
      type: int
      rejectsNulls: true
    string(age):
      analyzed: cast(age as string) AS age
      type: string
      rejectsNulls: true
    decimal(age):
      analyzed: cast(age as decimal(10,0)) AS age
      type: decimal(10,0)
      rejectsNulls: true
    double(age+1):
      analyzed: cast((age + 1) as double) AS (age + 1)
      type: double
      rejectsNulls: true
    mod(age,7):
      analyzed: mod(age, 7) AS mod(age, 7)
      type: int
      rejectsNulls: true
    pmod(-age,7):
      analyzed: pmod(-age, 7) AS pmod((- age), 7)
      type: int
      rejectsNulls: true
    try_add(age,1):
      analyzed: try_add(age, 1) AS try_add(age, 1)
      optimized: (age + 1)
      type: int
      rejectsNulls: true
    try_divide(age,0):
      analyzed: try_divide(age, 0) AS try_divide(age, 0)
      optimized: (cast(age as double) / 0.0)
      type: double
      rejectsNulls: true
    try_multiply(age,2000000000):
      analyzed: try_multiply(age, 2000000000) AS try_multiply(age, 2000000000)
      optimized: (age * 2000000000)
      type: int
      rejectsNulls: true
    try_mod(age,0):
      analyzed: try_mod(age, 0) AS try_mod(age, 0)
      optimized: (age % 0)
      type: int
      rejectsNulls: true
    gender = null:
      analyzed: (gender = null) AS (gender = NULL)
      optimized: "null"
      type: boolean
    age in (1,null):
      analyzed: cast(age as int) IN (cast(1 as int),cast(null as int)) AS (age IN (1, NULL))
      optimized: age IN (1,null)
      type: boolean
      rejectsNulls: false
    age in (1,2L):
      analyzed: cast(age as bigint) IN (cast(1 as bigint),cast(2 as bigint)) AS (age IN (1, 2))
      optimized: age IN (1,2)
      type: boolean
      rejectsNulls: false
    age > 17.5:
      analyzed: (cast(age as bigint) > 17) AS (age > 17)
      optimized: (age > 17)
      type: boolean
      rejectsNulls: true
    17.5 >= age:
      analyzed: (17 >= cast(age as bigint)) AS (17 >= age)
      optimized: (17 >= age)
      type: boolean
      rejectsNulls: true
    age = 17.5:
      analyzed: (cast(cast(age as decimal(10,0)) as decimal(11,1)) = cast(17.5 as decimal(11,1))) AS (age = 17.5)
      optimized: (isnull(age) AND null)
      type: boolean
      rejectsNulls: false
    -age:
      analyzed: -age AS (- age)
      type: int
      rejectsNulls: true
    +age:
      analyzed: positive(age) AS (+ age)
      optimized: age
      type: int
      rejectsNulls: true
    negative(age):
      analyzed: -age AS negative(age)
      type: int
      rejectsNulls: true
    positive(age):
      analyzed: positive(age) AS (+ age)
      optimized: age
      type: int
      rejectsNulls: true
    abs(age):
      analyzed: abs(age) AS abs(age)
      type: int
      rejectsNulls: true
    sqrt(age):
      analyzed: SQRT(cast(age as double)) AS SQRT(age)
      type: double
      rejectsNulls: true
    cbrt(age):
      analyzed: CBRT(cast(age as double)) AS CBRT(age)
      type: double
      rejectsNulls: true
    exp(age):
      analyzed: EXP(cast(age as double)) AS EXP(age)
      type: double
      rejectsNulls: true
    ln(age):
      analyzed: ln(cast(age as double)) AS ln(age)
      type: double
      rejectsNulls: true
    log(age):
      analyzed: LOG(E(), cast(age as double)) AS LOG(E(), age)
      optimized: LOG(2.718281828459045, cast(age as double))
      type: double
      rejectsNulls: true
    log(2,age):
      analyzed: LOG(cast(2 as double), cast(age as double)) AS LOG(2, age)
      optimized: LOG(2.0, cast(age as double))
      type: double
      rejectsNulls: true
    log10(age):
      analyzed: LOG10(cast(age as double)) AS LOG10(age)
      type: double
      rejectsNulls: true
    log2(age):
      analyzed: LOG2(cast(age as double)) AS LOG2(age)
      type: double
      rejectsNulls: true
    log1p(age):
      analyzed: LOG1P(cast(age as double)) AS LOG1P(age)
      type: double
      rejectsNulls: true
    pow(age,2):
      analyzed: pow(cast(age as double), cast(2 as double)) AS pow(age, 2)
      optimized: pow(cast(age as double), 2.0)
      type: double
      rejectsNulls: true
    power(age,2):
      analyzed: POWER(cast(age as double), cast(2 as double)) AS POWER(age, 2)
      optimized: POWER(cast(age as double), 2.0)
      type: double
      rejectsNulls: true
    sin(age):
      analyzed: SIN(cast(age as double)) AS SIN(age)
      type: double
      rejectsNulls: true
    atan2(age,1):
      analyzed: ATAN2(cast(age as double), cast(1 as double)) AS ATAN2(age, 1)
      optimized: ATAN2(cast(age as double), 1.0)
      type: double
      rejectsNulls: true
    hypot(age,1):
      analyzed: HYPOT(cast(age as double), cast(1 as double)) AS HYPOT(age, 1)
      optimized: HYPOT(cast(age as double), 1.0)
      type: double
      rejectsNulls: true
    degrees(age):
      analyzed: DEGREES(cast(age as double)) AS DEGREES(age)
      type: double
      rejectsNulls: true
    radians(age):
      analyzed: RADIANS(cast(age as double)) AS RADIANS(age)
      type: double
      rejectsNulls: true
    rint(age):
      analyzed: rint(cast(age as double)) AS rint(age)
      type: double
      rejectsNulls: true
    sign(age):
      analyzed: sign(cast(age as double)) AS sign(age)
      type: double
      rejectsNulls: true
    signum(age):
      analyzed: SIGNUM(cast(age as double)) AS SIGNUM(age)
      type: double
      rejectsNulls: true
    e():
      analyzed: E() AS E()
      optimized: "2.718281828459045"
      type: double not null
    pi():
      analyzed: PI() AS PI()
      optimized: "3.141592653589793"
      type: double not null
    cot(age):
      analyzed: COT(cast(age as double)) AS COT(age)
      type: double
      rejectsNulls: true
    asinh(age):
      analyzed: ASINH(cast(age as double)) AS ASINH(age)
      type: double
      rejectsNulls: true
    greatest(age,1,2L):
      analyzed: greatest(cast(age as bigint), cast(1 as bigint), 2) AS greatest(age, 1, 2)
      optimized: greatest(cast(age as bigint), 1, 2)
      type: bigint not null
      rejectsNulls: false
    least(age,30):
      analyzed: least(age, 30) AS least(age, 30)
      type: int not null
      rejectsNulls: false
    factorial(cityId):
      analyzed: factorial(cityId) AS factorial(cityId)
      type: bigint
      rejectsNulls: true
    width_bucket(age,0,100,10):
      analyzed: width_bucket(cast(age as double), cast(0 as double), cast(100 as double), cast(10 as bigint)) AS width_bucket(age, 0, 100, 10)
      optimized: width_bucket(cast(age as double), 0.0, 100.0, 10)
      type: bigint
      rejectsNulls: true
    round(age,-1):
      analyzed: round(age, -1) AS round(age, -1)
      type: int
      rejectsNulls: false
    round(age/7,2):
      analyzed: round((cast(age as double) / cast(7 as double)), 2) AS round((age / 7), 2)
      optimized: round((cast(age as double) / 7.0), 2)
      type: double
      rejectsNulls: false
    round(age/7):
      analyzed: round((cast(age as double) / cast(7 as double)), 0) AS round((age / 7), 0)
      optimized: round((cast(age as double) / 7.0), 0)
      type: double
      rejectsNulls: false
    bround(age/2):
      analyzed: bround((cast(age as double) / cast(2 as double)), 0) AS bround((age / 2), 0)
      optimized: bround((cast(age as double) / 2.0), 0)
      type: double
      rejectsNulls: false
    ceil(age):
      analyzed: CEIL(cast(age as double)) AS CEIL(age)
      type: bigint
      rejectsNulls: true
    ceiling(age/7):
      analyzed: ceiling((cast(age as double) / cast(7 as double))) AS ceiling((age / 7))
      optimized: ceiling((cast(age as double) / 7.0))
      type: bigint
      rejectsNulls: true
    floor(age/7):
      analyzed: FLOOR((cast(age as double) / cast(7 as double))) AS FLOOR((age / 7))
      optimized: FLOOR((cast(age as double) / 7.0))
      type: bigint
      rejectsNulls: true
    floor(age/7,1):
      analyzed: floor(cast((cast(age as double) / cast(7 as double)) as decimal(30,15)), 1) AS floor((age / 7), 1)
      optimized: floor(cast((cast(age as double) / 7.0) as decimal(30,15)), 1)
      type: decimal(17,1)
      rejectsNulls: false
    ceil(age,-1):
      analyzed: ceil(cast(age as decimal(10,0)), -1) AS ceil(age, -1)
      type: decimal(11,0)
      rejectsNulls: false
    age & 1:
      analyzed: (age & 1) AS (age & 1)
      type: int
      rejectsNulls: true
    age | 1L:
      analyzed: (cast(age as bigint) | 1) AS (age | 1)
      type: bigint
      rejectsNulls: true
    age ^ 3:
      analyzed: (age ^ 3) AS (age ^ 3)
      type: int
      rejectsNulls: true
    ~age:
      analyzed: ~age AS ~age
      type: int
      rejectsNulls: true
    shiftleft(age,2):
      analyzed: shiftleft(age, 2) AS shiftleft(age, 2)
      type: int
      rejectsNulls: true
    age << 2:
      analyzed: (age << 2) AS (age << 2)
      type: int
      rejectsNulls: true
    age >> 1:
      analyzed: (age >> 1) AS (age >> 1)
      type: int
      rejectsNulls: true
    shiftrightunsigned(age,1):
      analyzed: shiftrightunsigned(age, 1) AS shiftrightunsigned(age, 1)
      type: int
      rejectsNulls: true
    bit_count(age):
      analyzed: bit_count(age) AS bit_count(age)
      type: int
      rejectsNulls: true
    getbit(age,1):
      analyzed: getbit(age, 1) AS getbit(age, 1)
      type: tinyint
      rejectsNulls: true
    age div 2:
      analyzed: (cast(age as bigint) div cast(2 as bigint)) AS (age div 2)
      optimized: (cast(age as bigint) div 2)
      type: bigint
      rejectsNulls: true
    age % 2:
      analyzed: (age % 2) AS (age % 2)
      type: int
      rejectsNulls: true
    year(signupDate):
      analyzed: year(signupDate) AS year(signupDate)
      type: int
      rejectsNulls: true
    quarter(signupDate):
      analyzed: quarter(signupDate) AS quarter(signupDate)
      type: int
      rejectsNulls: true
    month(signupDate):
      analyzed: month(signupDate) AS month(signupDate)
      type: int
      rejectsNulls: true
    day(signupDate):
      analyzed: day(signupDate) AS day(signupDate)
      type: int
      rejectsNulls: true
    dayofmonth(signupDate):
      analyzed: dayofmonth(signupDate) AS dayofmonth(signupDate)
      type: int
      rejectsNulls: true
    dayofyear(signupDate):
      analyzed: dayofyear(signupDate) AS dayofyear(signupDate)
      type: int
      rejectsNulls: true
    dayofweek(signupDate):
      analyzed: dayofweek(signupDate) AS dayofweek(signupDate)
      type: int
      rejectsNulls: true
    weekday(signupDate):
      analyzed: weekday(signupDate) AS weekday(signupDate)
      type: int
      rejectsNulls: true
    weekofyear(signupDate):
      analyzed: weekofyear(signupDate) AS weekofyear(signupDate)
      type: int
      rejectsNulls: true
    dayname(signupDate):
      analyzed: dayname(signupDate) AS dayname(signupDate)
      type: string
      rejectsNulls: true
    monthname(signupDate):
      analyzed: monthname(signupDate) AS monthname(signupDate)
      type: string
      rejectsNulls: true
    unix_date(signupDate):
      analyzed: unix_date(signupDate) AS unix_date(signupDate)
      type: int
      rejectsNulls: true
    date_from_unix_date(age):
      analyzed: date_from_unix_date(age) AS date_from_unix_date(age)
      type: date
      rejectsNulls: true
    hour(signupDate):
      analyzed: hour(cast(signupDate as timestamp), Some(UTC)) AS hour(signupDate)
      type: int
      rejectsNulls: true
    date_add(signupDate,1):
      analyzed: date_add(signupDate, 1) AS date_add(signupDate, 1)
      type: date
      rejectsNulls: true
    dateadd(signupDate,1):
      analyzed: date_add(signupDate, 1) AS date_add(signupDate, 1)
      type: date
      rejectsNulls: true
    date_sub('2020-01-01',age):
      analyzed: date_sub(cast(2020-01-01 as date), age) AS date_sub(2020-01-01, age)
      optimized: date_sub(2020-01-01, age)
      type: date
      rejectsNulls: true
    datediff(signupDate,'2020-01-01'):
      analyzed: datediff(signupDate, cast(2020-01-01 as date)) AS datediff(signupDate, 2020-01-01)
      optimized: datediff(signupDate, 2020-01-01)
      type: int
      rejectsNulls: true
    date_diff(signupDate,signupDate):
      analyzed: date_diff(signupDate, signupDate) AS date_diff(signupDate, signupDate)
      type: int
      rejectsNulls: true
    add_months(signupDate,1):
      analyzed: add_months(signupDate, 1) AS add_months(signupDate, 1)
      type: date
      rejectsNulls: true
    months_between(signupDate,'2020-01-31'):
      analyzed: months_between(cast(signupDate as timestamp), cast(2020-01-31 as timestamp), true, Some(UTC)) AS months_between(signupDate, 2020-01-31, true)
      optimized: months_between(cast(signupDate as timestamp), 2020-01-31 00:00:00, true, Some(UTC))
      type: double
      rejectsNulls: true
    last_day(signupDate):
      analyzed: last_day(signupDate) AS last_day(signupDate)
      type: date
      rejectsNulls: true
    next_day(signupDate,'Mon'):
      analyzed: next_day(signupDate, Mon, true) AS next_day(signupDate, Mon)
      type: date
      rejectsNulls: true
    trunc(signupDate,'MM'):
      analyzed: trunc(signupDate, MM) AS trunc(signupDate, MM)
      type: date
      rejectsNulls: false
    date_trunc('week',signupDate):
      analyzed: date_trunc(week, cast(signupDate as timestamp), Some(UTC)) AS date_trunc(week, signupDate)
      type: timestamp
      rejectsNulls: false
    make_date(2020,1,cityId):
      analyzed: make_date(2020, 1, cityId, true) AS make_date(2020, 1, cityId)
      type: date
      rejectsNulls: true
    date_format(signupDate,'EEE, MMM d yyyy'):
      analyzed: date_format(cast(signupDate as timestamp), EEE, MMM d yyyy, Some(UTC)) AS date_format(signupDate, EEE, MMM d yyyy)
      type: string
      rejectsNulls: true
    to_date(signupDate):
      analyzed: to_date(signupDate, None, Some(UTC), true) AS to_date(signupDate)
      optimized: signupDate
      type: date
      rejectsNulls: true
    to_date(string(signupDate),'yyyy-MM-dd'):
      analyzed: to_date(cast(signupDate as string), Some(yyyy-MM-dd), Some(UTC), true) AS to_date(signupDate, yyyy-MM-dd)
      optimized: cast(gettimestamp(cast(signupDate as string), yyyy-MM-dd, TimestampType, try_to_date, Some(UTC), true) as date)
      type: date
      rejectsNulls: false
    try_to_date(name):
      analyzed: try_to_date(name, None, Some(UTC), false) AS try_to_date(name)
      optimized: cast(name as date)
      type: date
      rejectsNulls: true
    to_timestamp(signupDate):
      analyzed: to_timestamp(signupDate, None, TimestampType, Some(UTC), true) AS to_timestamp(signupDate)
      optimized: cast(signupDate as timestamp)
      type: timestamp
      rejectsNulls: true
    to_timestamp(string(signupDate),'yyyy-MM-dd'):
      analyzed: to_timestamp(cast(signupDate as string), Some(yyyy-MM-dd), TimestampType, Some(UTC), true) AS to_timestamp(signupDate, yyyy-MM-dd)
      optimized: gettimestamp(cast(signupDate as string), yyyy-MM-dd, TimestampType, try_to_timestamp, Some(UTC), true)
      type: timestamp
      rejectsNulls: false
    try_to_timestamp(name):
      analyzed: try_to_timestamp(name, None, TimestampType, Some(UTC), false) AS try_to_timestamp(name)
      optimized: cast(name as timestamp)
      type: timestamp
      rejectsNulls: true
    try_to_timestamp(name,'yyyy'):
      analyzed: try_to_timestamp(name, Some(yyyy), TimestampType, Some(UTC), false) AS try_to_timestamp(name, yyyy)
      optimized: gettimestamp(name, yyyy, TimestampType, try_to_timestamp, Some(UTC), false)
      type: timestamp
      rejectsNulls: false
    to_timestamp_ntz(string(signupDate)):
      analyzed: to_timestamp_ntz(cast(signupDate as string), None, TimestampNTZType, Some(UTC), true) AS to_timestamp_ntz(signupDate)
      optimized: cast(cast(signupDate as string) as timestamp_ntz)
      type: timestamp_ntz
      rejectsNulls: true
    to_timestamp_ltz(string(signupDate)):
      analyzed: to_timestamp_ltz(cast(signupDate as string), None, TimestampType, Some(UTC), true) AS to_timestamp_ltz(signupDate)
      optimized: cast(cast(signupDate as string) as timestamp)
      type: timestamp
      rejectsNulls: true
    unix_timestamp(signupDate):
      analyzed: unix_timestamp(signupDate, yyyy-MM-dd HH:mm:ss, Some(UTC), true) AS unix_timestamp(signupDate, yyyy-MM-dd HH:mm:ss)
      type: bigint
      rejectsNulls: false
    to_unix_timestamp(signupDate):
      analyzed: to_unix_timestamp(signupDate, yyyy-MM-dd HH:mm:ss, Some(UTC), true) AS to_unix_timestamp(signupDate, yyyy-MM-dd HH:mm:ss)
      type: bigint
      rejectsNulls: false
    from_unixtime(age):
      analyzed: from_unixtime(cast(age as bigint), yyyy-MM-dd HH:mm:ss, Some(UTC)) AS from_unixtime(age, yyyy-MM-dd HH:mm:ss)
      type: string
      rejectsNulls: true
    timestamp_seconds(age):
      analyzed: timestamp_seconds(age) AS timestamp_seconds(age)
      type: timestamp
      rejectsNulls: true
    timestamp_millis(age):
      analyzed: timestamp_millis(age) AS timestamp_millis(age)
      type: timestamp
      rejectsNulls: true
    make_timestamp(2020,1,1,1,1,cityId):
      analyzed: make_timestamp(2020, 1, 1, 1, 1, cast(cityId as decimal(16,6)), None, Some(UTC), true, TimestampType) AS make_timestamp(2020, 1, 1, 1, 1, cityId)
      type: timestamp
      rejectsNulls: true
    extract(year from signupDate):
      analyzed: extract(year, signupDate) AS extract(year FROM signupDate)
      optimized: year(signupDate)
      type: int
      rejectsNulls: true
    extract(dow_iso from signupDate):
      analyzed: extract(dow_iso, signupDate) AS extract(dow_iso FROM signupDate)
      optimized: (weekday(signupDate) + 1)
      type: int
      rejectsNulls: true
    date_part('month',signupDate):
      analyzed: date_part(month, signupDate) AS date_part(month, signupDate)
      optimized: month(signupDate)
      type: int
      rejectsNulls: true
    datepart('day',signupDate):
      analyzed: datepart(day, signupDate) AS datepart(day FROM signupDate)
      optimized: dayofmonth(signupDate)
      type: int
      rejectsNulls: true
    make_ym_interval(age):
      analyzed: make_ym_interval(age, 0) AS make_ym_interval(age, 0)
      type: interval year to month
      rejectsNulls: true
    make_dt_interval(age):
      analyzed: make_dt_interval(age, 0, 0, 0.000000) AS make_dt_interval(age, 0, 0, 0.000000)
      type: interval day to second
      rejectsNulls: true
    make_interval(age):
      analyzed: make_interval(age, 0, 0, 0, 0, 0, 0.000000, true) AS make_interval(age, 0, 0, 0, 0, 0, 0.000000)
      type: interval
      rejectsNulls: true
    signupDate + 1:
      analyzed: date_add(signupDate, 1) AS date_add(signupDate, 1)
      type: date
      rejectsNulls: true
    signupDate - 1:
      analyzed: date_sub(signupDate, 1) AS date_sub(signupDate, 1)
      type: date
      rejectsNulls: true
    1 + signupDate:
      analyzed: date_add(signupDate, 1) AS date_add(signupDate, 1)
      type: date
      rejectsNulls: true
    signupDate - date'2020-01-01':
      analyzed: (signupDate - 2020-01-01) AS (signupDate - DATE '2020-01-01')
      type: interval day
      rejectsNulls: true
    signupDate + interval 1 day:
      analyzed: date_add(signupDate, extractansiintervaldays(INTERVAL '1' DAY)) AS date_add(signupDate, extractansiintervaldays(INTERVAL '1' DAY))
      optimized: date_add(signupDate, 1)
      type: date
      rejectsNulls: true
    signupDate - interval 30 days:
      analyzed: date_add(signupDate, -extractansiintervaldays(INTERVAL '30' DAY)) AS date_add(signupDate, (- extractansiintervaldays(INTERVAL '30' DAY)))
      optimized: date_add(signupDate, -30)
      type: date
      rejectsNulls: true
    signupDate - interval 1 year:
      analyzed: signupDate - INTERVAL '1' YEAR AS signupDate - INTERVAL '1' YEAR
      optimized: signupDate + INTERVAL '-1' YEAR
      type: date
      rejectsNulls: true
    signupDate + interval 2 hours:
      analyzed: cast(signupDate as timestamp) + INTERVAL '02' HOUR AS signupDate + INTERVAL '02' HOUR
      type: timestamp
      rejectsNulls: true
    signupDate - interval 2 hours:
      analyzed: signupDate - INTERVAL '02' HOUR AS signupDate - INTERVAL '02' HOUR
      optimized: cast(signupDate as timestamp) + INTERVAL '-02' HOUR
      type: timestamp
      rejectsNulls: true
    signupDate + make_interval(1):
      analyzed: signupDate + make_interval(1, 0, 0, 0, 0, 0, 0.000000, true) AS signupDate + make_interval(1, 0, 0, 0, 0, 0, 0.000000)
      optimized: signupDate + 1 years
      type: date
      rejectsNulls: true
    signupDate - make_interval(1):
      analyzed: signupDate - make_interval(1, 0, 0, 0, 0, 0, 0.000000, true) AS signupDate - make_interval(1, 0, 0, 0, 0, 0, 0.000000)
      optimized: signupDate + -1 years
      type: date
      rejectsNulls: true
    signupDate - '2020-01-01':
      analyzed: (signupDate - cast(2020-01-01 as date)) AS (signupDate - 2020-01-01)
      optimized: (signupDate - 2020-01-01)
      type: interval day
      rejectsNulls: true
    "'2020-01-01' - signupDate":
      analyzed: (cast(2020-01-01 as date) - signupDate) AS (2020-01-01 - signupDate)
      optimized: (2020-01-01 - signupDate)
      type: interval day
      rejectsNulls: true
    string(signupDate) + interval 1 day:
      analyzed: cast(cast(cast(signupDate as string) as timestamp) + INTERVAL '1' DAY as string) AS signupDate + INTERVAL '1' DAY
      type: string
      rejectsNulls: true
    string(signupDate) - interval 1 day:
      analyzed: cast(cast(signupDate as string) - INTERVAL '1' DAY as string) AS signupDate - INTERVAL '1' DAY
      optimized: cast(cast(cast(signupDate as string) as timestamp) + INTERVAL '-1' DAY as string)
      type: string
      rejectsNulls: true
    age * interval 1 day:
      analyzed: (INTERVAL '1' DAY * age) AS (INTERVAL '1' DAY * age)
      type: interval day to second
      rejectsNulls: true
    interval 1 year / age:
      analyzed: (INTERVAL '1' YEAR / age) AS (INTERVAL '1' YEAR / age)
      type: interval year to month
      rejectsNulls: true
    signupDate > '2020-01-01':
      analyzed: (signupDate > cast(2020-01-01 as date)) AS (signupDate > 2020-01-01)
      optimized: (signupDate > 2020-01-01)
      type: boolean
      rejectsNulls: true
    extract(day from signupDate - date'2020-01-01'):
      analyzed: extract(day, (signupDate - 2020-01-01)) AS extract(day FROM (signupDate - DATE '2020-01-01'))
      optimized: extractansiintervaldays((signupDate - 2020-01-01))
      type: int
      rejectsNulls: true
    sequence(1,cityId):
      analyzed: sequence(1, cityId, None, Some(UTC)) AS sequence(1, cityId)
      type: array<int>
      rejectsNulls: false
    sequence(signupDate,signupDate+40,interval 1 month):
      analyzed: sequence(signupDate, date_add(signupDate, 40), Some(INTERVAL '1' MONTH), Some(UTC)) AS sequence(signupDate, date_add(signupDate, 40), INTERVAL '1' MONTH)
      type: array<date>
      rejectsNulls: false
    sequence(signupDate,signupDate+1):
      analyzed: sequence(signupDate, date_add(signupDate, 1), None, Some(UTC)) AS sequence(signupDate, date_add(signupDate, 1))
      type: array<date>
      rejectsNulls: false
    rand(1):
      analyzed: rand(1) AS rand(1)
    randn(2):
      analyzed: randn(2) AS randn(2)
    monotonically_increasing_id():
      analyzed: monotonically_increasing_id() AS monotonically_increasing_id()
    spark_partition_id():
      analyzed: SPARK_PARTITION_ID() AS SPARK_PARTITION_ID()
    input_file_name():
      analyzed: input_file_name() AS input_file_name()
    get_json_object(name,'$.a'):
      rejectsNulls: false
      analyzed: get_json_object(name, $.a) AS get_json_object(name, $.a)
      type: string
    from_json(name,'a int, b array<string>'):
      rejectsNulls: true
      analyzed: from_json(StructField(a,IntegerType,true), StructField(b,ArrayType(StringType,true),true), name, Some(UTC), false) AS from_json(name)
      type: struct<a:int,b:array<string>>
    from_json(name,'array<int>'):
      rejectsNulls: true
      analyzed: from_json(ArrayType(IntegerType,true), name, Some(UTC), false) AS from_json(name)
      type: array<int>
    to_json(struct(age)):
      rejectsNulls: false
      analyzed: to_json(struct(age, age), Some(UTC)) AS to_json(struct(age))
      optimized: invoke(StructsToJsonEvaluator(Map(),StructType(StructField(age,IntegerType,true)),Some(UTC)).evaluate(struct(age, age)))
      type: string
    json_array_length(name):
      rejectsNulls: true
      analyzed: json_array_length(name) AS json_array_length(name)
      optimized: static_invoke(JsonExpressionUtils.lengthOfJsonArray(name))
      type: int
    json_object_keys(name):
      rejectsNulls: true
      analyzed: json_object_keys(name) AS json_object_keys(name)
      optimized: static_invoke(JsonExpressionUtils.jsonObjectKeys(name))
      type: array<string>
    base64(name):
      rejectsNulls: true
      analyzed: base64(cast(name as binary)) AS base64(name)
      optimized: static_invoke(Base64.encode(cast(name as binary), true))
      type: string
    unbase64(name):
      rejectsNulls: true
      analyzed: unbase64(name, false) AS unbase64(name)
      type: binary
    hex(age):
      rejectsNulls: true
      analyzed: hex(cast(age as bigint)) AS hex(age)
      type: string
    unhex(name):
      rejectsNulls: true
      analyzed: unhex(name, false) AS unhex(name)
      type: binary
    bin(age):
      rejectsNulls: true
      analyzed: bin(cast(age as bigint)) AS bin(age)
      type: string
    conv(name,10,16):
      rejectsNulls: true
      analyzed: conv(name, 10, 16, true) AS conv(name, 10, 16)
      type: string
    levenshtein(name,email):
      rejectsNulls: true
      analyzed: levenshtein(name, email, None) AS levenshtein(name, email)
      type: int
    soundex(name):
      rejectsNulls: true
      analyzed: soundex(name) AS soundex(name)
      type: string
    url_encode(name):
      rejectsNulls: true
      analyzed: url_encode(name) AS url_encode(name)
      optimized: static_invoke(UrlCodec.encode(name))
      type: string
    url_decode(name):
      rejectsNulls: true
      analyzed: url_decode(name, true) AS url_decode(name)
      optimized: static_invoke(UrlCodec.decode(name, true))
      type: string
    parse_url(name,'HOST'):
      rejectsNulls: true
      analyzed: parse_url(name, HOST, true) AS parse_url(name, HOST)
      optimized: invoke(ParseUrlEvaluator(null,HOST,null,true).evaluate(name, HOST))
      type: string
    parse_url(name,'QUERY','k'):
      rejectsNulls: true
      analyzed: parse_url(name, QUERY, k, true) AS parse_url(name, QUERY, k)
      optimized: invoke(ParseUrlEvaluator(null,QUERY,k,true).evaluate(name, QUERY, k))
      type: string
    encode(name,'utf-8'):
      rejectsNulls: true
      analyzed: encode(name, utf-8) AS encode(name, utf-8)
      optimized: static_invoke(Encode.encode(name, utf-8, false, false))
      type: binary
    decode(binary(name),'utf-8'):
      rejectsNulls: true
      analyzed: decode(cast(name as binary), utf-8) AS decode(name, utf-8)
      optimized: static_invoke(StringDecode.decode(cast(name as binary), utf-8, false, false))
      type: string
    decode(age,1,'a','b'):
      analyzed: decode(age, 1, a, b) AS decode(age, 1, a, b)
      optimized: CASE WHEN (age <=> 1) THEN a ELSE b END
      type: string not null
    decode(age,1,'a'):
      analyzed: decode(age, 1, a) AS decode(age, 1, a)
      optimized: CASE WHEN (age <=> 1) THEN a END
      type: string
    typeof(age):
      analyzed: typeof(age) AS typeof(age)
      optimized: int
      type: string not null
    mask(name):
      rejectsNulls: false
      analyzed: mask(name, X, x, n, null) AS mask(name, X, x, n, NULL)
      type: string
    to_char(age,'999'):
      rejectsNulls: true
      analyzed: to_char(cast(age as decimal(10,0)), 999) AS to_char(age, 999)
      type: string
    to_number(name,'99.9'):
      rejectsNulls: true
      analyzed: to_number(name, 99.9) AS to_number(name, 99.9)
      type: decimal(3,1)
    map_zip_with(map(1,age),map(1,2),(k,a,b)->a+b):
      rejectsNulls: false
      analyzed: map_zip_with(map(1, age), map(1, 2), lambdafunction((lambda a + lambda b), lambda k, lambda a, lambda b, false)) AS map_zip_with(map(1, age), map(1, 2), lambdafunction((namedlambdavariable() + namedlambdavariable()), namedlambdavariable(), namedlambdavariable(), namedlambdavariable()))
      optimized: "map_zip_with(map(1, age), map(keys: [1], values: [2]), lambdafunction((lambda a + lambda b), lambda k, lambda a, lambda b, false))"
      type: map<int,int> not null
    convert_timezone('UTC','Asia/Tokyo',signupDate):
      rejectsNulls: true
      analyzed: convert_timezone(UTC, Asia/Tokyo, cast(signupDate as timestamp_ntz)) AS convert_timezone(UTC, Asia/Tokyo, signupDate)
      type: timestamp_ntz
    to_csv(struct(age)):
      rejectsNulls: false
      analyzed: to_csv(struct(age, age), Some(UTC)) AS to_csv(struct(age))
      type: string
    sequence(1,5):
      analyzed: sequence(1, 5, None, Some(UTC)) AS sequence(1, 5)
      optimized: org.apache.spark.sql.catalyst.expressions.UnsafeArrayData@63bcdd51
    sequence(1L,3L):
      analyzed: sequence(1, 3, None, Some(UTC)) AS sequence(1, 3)
      optimized: org.apache.spark.sql.catalyst.expressions.UnsafeArrayData@1372db4b
    array_distinct(array(1,1)):
      analyzed: array_distinct(array(1, 1)) AS array_distinct(array(1, 1))
      optimized: "[1]"
    array_union(array(1),array(2)):
      analyzed: array_union(array(1), array(2)) AS array_union(array(1), array(2))
      optimized: "[1,2]"
    array_except(array(1,2),array(2)):
      analyzed: array_except(array(1, 2), array(2)) AS array_except(array(1, 2), array(2))
      optimized: "[1]"
    sort_array(array(2,1)):
      analyzed: sort_array(array(2, 1), true) AS sort_array(array(2, 1), true)
      optimized: "[1,2]"
    flatten(array(array(1))):
      analyzed: flatten(array(array(1))) AS flatten(array(array(1)))
      optimized: "[1]"
    concat(array(1),array(2)):
      analyzed: concat(array(1), array(2)) AS concat(array(1), array(2))
      optimized: "[1,2]"
    slice(array(1,2),1,1):
      analyzed: slice(array(1, 2), 1, 1) AS slice(array(1, 2), 1, 1)
      optimized: "[1]"
    array_repeat(1,2):
      analyzed: array_repeat(1, 2) AS array_repeat(1, 2)
      optimized: "[1,1]"
    map_keys(map(1,2)):
      analyzed: map_keys(map(1, 2)) AS map_keys(map(1, 2))
      optimized: "[1]"
    split('a,b',','):
      analyzed: split(a,b, ,, -1) AS split(a,b, ,, -1)
      optimized: "[a,b]"
    array(1.5,2):
      analyzed: array(cast(1.5 as decimal(11,1)), cast(2 as decimal(11,1))) AS array(1.5, 2)
      optimized: "[1.5,2.0]"
    array(struct(1,'a')):
      analyzed: array(struct(col1, 1, col2, a)) AS array(struct(1, a))
      optimized: "[[1,a]]"
    array(array(1)):
      analyzed: array(array(1)) AS array(array(1))
      optimized: "[[1]]"
    map('a',array(1)):
      analyzed: map(a, array(1)) AS map(a, array(1))
      optimized: "map(keys: [a], values: [[1]])"
    "0.0000001":
      analyzed: 1E-7 AS 1E-7
    "1e10":
      analyzed: 1.0E10 AS 1.0E10
    1.5f:
      analyzed: 1.5 AS 1.5
    "1e-5":
      analyzed: 1.0E-5 AS 1.0E-5
    cast(0 as decimal(20,10)):
      analyzed: cast(0 as decimal(20,10)) AS CAST(0 AS DECIMAL(20,10))
      optimized: "0E-10"
    1Y:
      analyzed: 1 AS 1
    1S:
      analyzed: 1 AS 1
    "true":
      analyzed: true AS true
    interval 1 week:
      analyzed: INTERVAL '7' DAY AS INTERVAL '7' DAY
    interval '1-2' year to month:
      analyzed: INTERVAL '1-2' YEAR TO MONTH AS INTERVAL '1-2' YEAR TO MONTH
    interval 90 seconds:
      analyzed: INTERVAL '90' SECOND AS INTERVAL '90' SECOND
    interval 1 day 2 hours:
      analyzed: INTERVAL '1 02' DAY TO HOUR AS INTERVAL '1 02' DAY TO HOUR
    -interval 1 hour:
      analyzed: -INTERVAL '01' HOUR AS (- INTERVAL '01' HOUR)
      optimized: INTERVAL '-01' HOUR
    timestamp_ntz'2020-01-01 1:2:3':
      analyzed: 2020-01-01 01:02:03 AS TIMESTAMP_NTZ '2020-01-01 01:02:03'
    make_interval(1,2):
      analyzed: make_interval(1, 2, 0, 0, 0, 0, 0.000000, true) AS make_interval(1, 2, 0, 0, 0, 0, 0.000000)
      optimized: 1 years 2 months
    cast(null as int):
      analyzed: cast(null as int) AS CAST(NULL AS INT)
      optimized: "null"
    binary('a'):
      analyzed: cast(a as binary) AS a
      optimized: "0x61"
    to_date('2020-01-01'):
      analyzed: to_date(2020-01-01, None, Some(UTC), true) AS to_date(2020-01-01)
      optimized: 2020-01-01
    to_date('01/02/2020','MM/dd/yyyy'):
      analyzed: to_date(01/02/2020, Some(MM/dd/yyyy), Some(UTC), true) AS to_date(01/02/2020, MM/dd/yyyy)
      optimized: 2020-01-02
    date_format('2020-01-01','yyyy'):
      analyzed: date_format(cast(2020-01-01 as timestamp), yyyy, Some(UTC)) AS date_format(2020-01-01, yyyy)
      optimized: "2020"
    datediff('2020-01-02','2020-01-01'):
      analyzed: datediff(cast(2020-01-02 as date), cast(2020-01-01 as date)) AS datediff(2020-01-02, 2020-01-01)
      optimized: "1"
    1/3:
      analyzed: (cast(1 as double) / cast(3 as double)) AS (1 / 3)
      optimized: "0.3333333333333333"
    1.0/3:
      analyzed: (1.0 / cast(3 as decimal(1,0))) AS (1.0 / 3)
      optimized: "0.333333"
    7 div 2:
      analyzed: (cast(7 as bigint) div cast(2 as bigint)) AS (7 div 2)
      optimized: "3"
    -7 % 3:
      analyzed: (-7 % 3) AS (-7 % 3)
      optimized: "-1"
    2147483647 + 1L:
      analyzed: (cast(2147483647 as bigint) + 1) AS (2147483647 + 1)
      optimized: "2147483648"
    "'1' + 1":
      analyzed: (cast(1 as bigint) + cast(1 as bigint)) AS (1 + 1)
      optimized: "2"
    "'1.5' * 2.0":
      analyzed: (cast(1.5 as double) * cast(2.0 as double)) AS (1.5 * 2.0)
      optimized: "3.0"
    date_format(signupDate,'YYYY'):
      analyzed: date_format(cast(signupDate as timestamp), YYYY, Some(UTC)) AS date_format(signupDate, YYYY)
    name rlike '(':
      analyzed: RLIKE(name, () AS RLIKE(name, ()
    if(age>1,1/0,1):
      analyzed: if ((age > 1)) (cast(1 as double) / cast(0 as double)) else cast(1 as double) AS (IF((age > 1), (1 / 0), 1))
      optimized: if ((age > 1)) (cast(1 as double) / cast(0 as double)) else 1.0
    date_add(signupDate,'1'):
      analyzed: date_add(signupDate, cast(1 as int)) AS date_add(signupDate, 1)
      optimized: date_add(signupDate, 1)
    array(age) = array(1L):
      analyzed: (cast(array(age) as array<bigint>) = cast(array(1) as array<bigint>)) AS (array(age) = array(1))
      optimized: (cast(array(age) as array<bigint>) = [1])
    1/0:
      error: DIVIDE_BY_ZERO
    1 % 0:
      error: REMAINDER_BY_ZERO
    1 div 0:
      error: DIVIDE_BY_ZERO
    2147483647 + 1:
      error: ARITHMETIC_OVERFLOW
    cast('x' as int):
      error: CAST_INVALID_INPUT
    cast(300 as tinyint):
      error: CAST_OVERFLOW
    cast(1234.5 as decimal(3,1)):
      error: NUMERIC_VALUE_OUT_OF_RANGE
    to_date('x'):
      error: CAST_INVALID_INPUT
    to_date('x','yyyy'):
      error: CANNOT_PARSE_TIMESTAMP
    array(1)[3]:
      error: INVALID_ARRAY_INDEX
    element_at(array(1),0):
      error: INVALID_INDEX_OF_ZERO
    map(1,2,1,3):
      error: DUPLICATED_MAP_KEY
    make_date(2020,13,1):
      error: DATETIME_FIELD_OUT_OF_BOUNDS
    date_format(date'2020-01-01','YYYY'):
      error: INCONSISTENT_BEHAVIOR_CROSS_VERSION
    "'a' rlike '('":
      error: INVALID_PARAMETER_VALUE
    regexp_extract('a','a',1):
      error: INVALID_PARAMETER_VALUE
    abs(-2147483648):
      error: ARITHMETIC_OVERFLOW
    age = 'abc':
      error: CAST_INVALID_INPUT
    signupDate > 'x':
      error: CAST_INVALID_INPUT
    age + '1.5':
      error: CAST_INVALID_INPUT
    pmod(1,0):
      error: REMAINDER_BY_ZERO
    sum(signupDate):
      error: DATATYPE_MISMATCH
    avg(true):
      error: DATATYPE_MISMATCH
    sum():
      error: WRONG_NUM_ARGS
    count():
      error: WRONG_NUM_ARGS
    max(age,1):
      error: WRONG_NUM_ARGS
    upper():
      error: WRONG_NUM_ARGS
    coalesce():
      error: WRONG_NUM_ARGS
    round(age,age):
      error: DATATYPE_MISMATCH
    round(name,'a'):
      error: CAST_INVALID_INPUT
    date_add(signupDate,1.5):
      error: DATATYPE_MISMATCH
    date_add(signupDate,age*1L):
      error: DATATYPE_MISMATCH
    datediff(age,1):
      error: DATATYPE_MISMATCH
    concat(array(1),'a'):
      error: DATATYPE_MISMATCH
    size(name):
      error: DATATYPE_MISMATCH
    explode(name):
      error: DATATYPE_MISMATCH
    array_contains(array(1),'a'):
      error: DATATYPE_MISMATCH
    element_at(name,1):
      error: DATATYPE_MISMATCH
    name[0]:
      error: INVALID_EXTRACT_BASE_FIELD_TYPE
    name.x:
      error: INVALID_EXTRACT_BASE_FIELD_TYPE
    lenght(name):
      error: UNRESOLVED_ROUTINE
    upper(distinct name):
      error: INVALID_SQL_SYNTAX
    sum(age) ignore nulls:
      error: INVALID_SQL_SYNTAX
    extract(foo from signupDate):
      error: INVALID_EXTRACT_FIELD
    extract(year from age):
      error: DATATYPE_MISMATCH
    case when age then 1 end:
      error: DATATYPE_MISMATCH
    case when age>1 then 1 else signupDate end:
      error: DATATYPE_MISMATCH
    age in (signupDate):
      error: DATATYPE_MISMATCH
    age and true:
      error: DATATYPE_MISMATCH
    not age:
      error: DATATYPE_MISMATCH
    nvl(age,signupDate):
      error: DATATYPE_MISMATCH
    greatest(age):
      error: WRONG_NUM_ARGS
    named_struct('a'):
      error: WRONG_NUM_ARGS
    map(1):
      error: WRONG_NUM_ARGS
    transform(array(1),(a,b,c)->a):
      error: INVALID_LAMBDA_FUNCTION_CALL
    filter(array(1),x->x):
      error: DATATYPE_MISMATCH
    transform(age,x->x):
      error: DATATYPE_MISMATCH
    upper(x->x):
      error: INVALID_LAMBDA_FUNCTION_CALL
    percentile(age,2):
      error: DATATYPE_MISMATCH
    percentile_approx(age,age):
      error: DATATYPE_MISMATCH
    rand(age):
      error: SEED_EXPRESSION_IS_UNFOLDABLE
    from_json(name,'int'):
      error: DATATYPE_MISMATCH
    cast(array(1) as int):
      error: DATATYPE_MISMATCH
    -signupDate:
      error: DATATYPE_MISMATCH
    signupDate * 2:
      error: DATATYPE_MISMATCH
    signupDate + signupDate:
      error: DATATYPE_MISMATCH
    count_if(age):
      error: DATATYPE_MISMATCH
    max(map(1,2)):
      error: DATATYPE_MISMATCH
    size(null):
      analyzed: size(null, false) AS size(NULL)
      optimized: "null"
    least(signupDate,'2020-01-01'):
      error: DATATYPE_MISMATCH
    bit_and(age*1.5):
      error: DATATYPE_MISMATCH
    interval 1 day + interval 1 month:
      error: DATATYPE_MISMATCH
    (signupDate - date'2020-01-01') > 5:
      error: DATATYPE_MISMATCH
    (age,1) = (1,2L):
      error: DATATYPE_MISMATCH
    substr(name,'1'):
      analyzed: substr(name, cast(1 as int), 2147483647) AS substr(name, 1, 2147483647)
      optimized: substr(name, 1, 2147483647)
    substr(name,1.5):
      analyzed: substr(name, cast(1.5 as int), 2147483647) AS substr(name, 1.5, 2147483647)
      optimized: substr(name, 1, 2147483647)
    year(name):
      analyzed: year(cast(name as date)) AS year(name)
    to_date(age):
      analyzed: to_date(cast(age as string), None, Some(UTC), true) AS to_date(age)
      optimized: cast(cast(age as string) as date)
    coalesce(null,null):
      analyzed: coalesce(null, null) AS coalesce(NULL, NULL)
      optimized: "null"
    array(null):
      analyzed: array(null) AS array(NULL)
      optimized: "[null]"
    sum(null):
      analyzed: sum(cast(null as double)) AS sum(NULL)
      optimized: sum(null)
    upper(null):
      analyzed: upper(cast(null as string)) AS upper(NULL)
      optimized: "null"
    nullif(name,''):
      analyzed: nullif(name, ) AS nullif(name, )
      optimized: if ((name = )) null else name
    nvl(name,0):
      analyzed: nvl(name, 0) AS nvl(name, 0)
      optimized: coalesce(cast(name as bigint), 0)
    ceil(name):
      analyzed: CEIL(cast(name as double)) AS CEIL(name)
    floor(null):
      analyzed: FLOOR(cast(null as double)) AS FLOOR(NULL)
      optimized: "null"
    round(null):
      analyzed: round(cast(null as double), 0) AS round(NULL, 0)
      optimized: "null"
    abs(null):
      analyzed: abs(cast(null as double)) AS abs(NULL)
      optimized: "null"
    array(1,2)[1L]:
      analyzed: array(1, 2)[1] AS array(1, 2)[1]
      optimized: "2"
    map(1,2)['1']:
      analyzed: map(1, 2)[cast(1 as int)] AS map(1, 2)[1]
      optimized: "2"
    trim(age):
      analyzed: trim(cast(age as string), None) AS trim(age)
    date_trunc('month','2020-02-02'):
      analyzed: date_trunc(month, cast(2020-02-02 as timestamp), Some(UTC)) AS date_trunc(month, 2020-02-02)
      optimized: 2020-02-01 00:00:00
    signupDate - null:
      analyzed: (signupDate - cast(null as date)) AS (signupDate - NULL)
      optimized: "null"
    null + interval 1 day:
      analyzed: (cast(null as interval day) + INTERVAL '1' DAY) AS (NULL + INTERVAL '1' DAY)
      optimized: "null"
    interval 1 day + interval 1 hour:
      analyzed: (cast(INTERVAL '1' DAY as interval day to hour) + cast(INTERVAL '01' HOUR as interval day to hour)) AS (INTERVAL '1' DAY + INTERVAL '01' HOUR)
      optimized: INTERVAL '1 01' DAY TO HOUR
    interval 1 day > interval 1 hour:
      analyzed: (cast(INTERVAL '1' DAY as interval day to hour) > cast(INTERVAL '01' HOUR as interval day to hour)) AS (INTERVAL '1' DAY > INTERVAL '01' HOUR)
      optimized: "true"
    (age,name) in ((1,'a'),(2,'b')):
      analyzed: named_struct(age, age, name, name) IN (named_struct(col1, 1, col2, a),named_struct(col1, 2, col2, b)) AS (named_struct(age, age, name, name) IN (named_struct(col1, 1, col2, a), named_struct(col1, 2, col2, b)))
      optimized: named_struct(age, age, name, name) IN ([1,a],[2,b])
    age like '1%':
      analyzed: cast(age as string) LIKE 1% AS age LIKE 1%
      optimized: StartsWith(cast(age as string), 1)
    split(age,'1'):
      analyzed: split(cast(age as string), 1, -1) AS split(age, 1, -1)
    concat_ws(',',array(age)):
      analyzed: concat_ws(,, cast(array(age) as array<string>)) AS concat_ws(,, array(age))
    concat(null):
      analyzed: concat(cast(null as string)) AS concat(NULL)
      optimized: "null"
    array_contains(array(1),null):
      error: DATATYPE_MISMATCH
    name between 1 and 2:
      analyzed: between(name, 1, 2) AS between(name, 1, 2)
      optimized: ((cast(name as bigint) >= 1) AND (cast(name as bigint) <= 2))
    unix_timestamp(age):
      error: DATATYPE_MISMATCH
    lpad(name,5,0):
      analyzed: lpad(name, 5, cast(0 as string)) AS lpad(name, 5, 0)
      optimized: lpad(name, 5, 0)
    element_at(array(1),1L):
      error: DATATYPE_MISMATCH
    hex(1.5):
      analyzed: hex(cast(1.5 as bigint)) AS hex(1.5)
      optimized: "1"
    stddev(name):
      analyzed: stddev(cast(name as double)) AS stddev(name)
    contains(age,1):
      analyzed: Contains(cast(age as string), cast(1 as string)) AS contains(age, 1)
      optimized: Contains(cast(age as string), 1)
    conv(age,age,age):
      analyzed: conv(cast(age as string), age, age, true) AS conv(age, age, age)
    conv(name,name,name):
      analyzed: conv(name, cast(name as int), cast(name as int), true) AS conv(name, name, name)
    conv(name,bigint(age),bigint(age)):
      analyzed: conv(name, cast(cast(age as bigint) as int), cast(cast(age as bigint) as int), true) AS conv(name, age, age)
    date_add(signupDate,name):
      analyzed: date_add(signupDate, cast(name as int)) AS date_add(signupDate, name)
    date_format(signupDate,age):
      analyzed: date_format(cast(signupDate as timestamp), cast(age as string), Some(UTC)) AS date_format(signupDate, age)
    date_from_unix_date(name):
      analyzed: date_from_unix_date(cast(name as int)) AS date_from_unix_date(name)
    date_from_unix_date(bigint(age)):
      analyzed: date_from_unix_date(cast(cast(age as bigint) as int)) AS date_from_unix_date(age)
    date_sub(signupDate,name):
      analyzed: date_sub(signupDate, cast(name as int)) AS date_sub(signupDate, name)
    date_trunc(age,signupDate):
      analyzed: date_trunc(cast(age as string), cast(signupDate as timestamp), Some(UTC)) AS date_trunc(age, signupDate)
    elt(age,age):
      analyzed: elt(age, cast(age as string), true) AS elt(age, age)
    elt(name,name):
      analyzed: elt(cast(name as int), name, true) AS elt(name, name)
    elt(bigint(age),name):
      analyzed: elt(cast(cast(age as bigint) as int), name, true) AS elt(age, name)
    encode(age,age):
      analyzed: encode(cast(age as string), cast(age as string)) AS encode(age, age)
      optimized: static_invoke(Encode.encode(cast(age as string), cast(age as string), false, false))
    endswith(age,age):
      analyzed: EndsWith(cast(age as string), cast(age as string)) AS endswith(age, age)
    factorial(name):
      analyzed: factorial(cast(name as int)) AS factorial(name)
    factorial(bigint(age)):
      analyzed: factorial(cast(cast(age as bigint) as int)) AS factorial(age)
    find_in_set(age,age):
      analyzed: find_in_set(cast(age as string), cast(age as string)) AS find_in_set(age, age)
    format_number(age,name):
      analyzed: format_number(age, name) AS format_number(age, name)
    format_string(age):
      analyzed: format_string(cast(age as string)) AS format_string(age)
    from_unixtime(name):
      analyzed: from_unixtime(cast(name as bigint), yyyy-MM-dd HH:mm:ss, Some(UTC)) AS from_unixtime(name, yyyy-MM-dd HH:mm:ss)
    from_utc_timestamp(signupDate,age):
      analyzed: from_utc_timestamp(cast(signupDate as timestamp), cast(age as string)) AS from_utc_timestamp(signupDate, age)
    get(array(age),name):
      analyzed: get(array(age), cast(name as int)) AS get(array(age), name)
      optimized: array(age)[cast(name as int)]
    get(array(age),bigint(age)):
      analyzed: get(array(age), cast(cast(age as bigint) as int)) AS get(array(age), age)
      optimized: array(age)[cast(cast(age as bigint) as int)]
    hex(name):
      analyzed: hex(name) AS hex(name)
    ilike(age,age):
      analyzed: ilike(cast(age as string), cast(age as string), \) AS ilike(age, age)
      optimized: lower(cast(age as string)) LIKE lower(cast(age as string))
    initcap(age):
      analyzed: initcap(cast(age as string)) AS initcap(age)
    instr(age,age):
      analyzed: instr(cast(age as string), cast(age as string)) AS instr(age, age)
    lcase(age):
      analyzed: lcase(cast(age as string)) AS lcase(age)
    left(age,age):
      analyzed: left(cast(age as string), age) AS left(age, age)
      optimized: substring(cast(age as string), 1, age)
    left(name,name):
      analyzed: left(name, cast(name as int)) AS left(name, name)
      optimized: substring(name, 1, cast(name as int))
    left(name,bigint(age)):
      analyzed: left(name, cast(cast(age as bigint) as int)) AS left(name, age)
      optimized: substring(name, 1, cast(cast(age as bigint) as int))
    levenshtein(age,age):
      analyzed: levenshtein(cast(age as string), cast(age as string), None) AS levenshtein(age, age)
    like(age,age):
      analyzed: cast(age as string) LIKE cast(age as string) AS age LIKE age
    locate(age,age):
      analyzed: locate(cast(age as string), cast(age as string), 1) AS locate(age, age, 1)
    lpad(age,age):
      analyzed: lpad(cast(age as string), age,  ) AS lpad(age, age,  )
    lpad(name,name):
      analyzed: lpad(name, cast(name as int),  ) AS lpad(name, name,  )
    regexp_extract(age,age):
      analyzed: regexp_extract(cast(age as string), cast(age as string), 1) AS regexp_extract(age, age, 1)
    regexp_extract_all(age,age):
      analyzed: regexp_extract_all(cast(age as string), cast(age as string), 1) AS regexp_extract_all(age, age, 1)
    regexp_instr(age,age):
      analyzed: regexp_instr(cast(age as string), cast(age as string), 0) AS regexp_instr(age, age, 0)
    regexp_like(age,age):
      analyzed: RLIKE(cast(age as string), cast(age as string)) AS REGEXP_LIKE(age, age)
    regexp_replace(age,age,age):
      analyzed: regexp_replace(cast(age as string), cast(age as string), cast(age as string), 1) AS regexp_replace(age, age, age, 1)
    regexp_substr(age,age):
      analyzed: regexp_substr(cast(age as string), cast(age as string)) AS regexp_substr(age, age)
      optimized: if ((_ce = )) null else _ce
    repeat(age,age):
      analyzed: repeat(cast(age as string), age) AS repeat(age, age)
    repeat(name,name):
      analyzed: repeat(name, cast(name as int)) AS repeat(name, name)
    repeat(name,bigint(age)):
      analyzed: repeat(name, cast(cast(age as bigint) as int)) AS repeat(name, age)
    replace(age,age):
      analyzed: replace(cast(age as string), cast(age as string), ) AS replace(age, age, )
    reverse(age):
      analyzed: reverse(cast(age as string)) AS reverse(age)
    right(age,age):
      analyzed: right(cast(age as string), age) AS right(age, age)
      optimized: if (isnull(cast(age as string))) null else if ((age <= 0))  else substring(cast(age as string), -age, 2147483647)
    right(name,name):
      analyzed: right(name, cast(name as int)) AS right(name, name)
      optimized: if (isnull(name)) null else if ((cast(name as int) <= 0))  else substring(name, -cast(name as int), 2147483647)
    right(name,bigint(age)):
      analyzed: right(name, cast(cast(age as bigint) as int)) AS right(name, age)
      optimized: if (isnull(name)) null else if ((cast(cast(age as bigint) as int) <= 0))  else substring(name, -cast(cast(age as bigint) as int), 2147483647)
    rlike(age,age):
      analyzed: RLIKE(cast(age as string), cast(age as string)) AS RLIKE(age, age)
    rpad(age,age):
      analyzed: rpad(cast(age as string), age,  ) AS rpad(age, age,  )
    rpad(name,name):
      analyzed: rpad(name, cast(name as int),  ) AS rpad(name, name,  )
    rpad(name,bigint(age)):
      analyzed: rpad(name, cast(cast(age as bigint) as int),  ) AS rpad(name, age,  )
    rtrim(age):
      analyzed: rtrim(cast(age as string), None) AS rtrim(age)
    sha2(name,name):
      analyzed: sha2(cast(name as binary), cast(name as int)) AS sha2(name, name)
    sha2(name,bigint(age)):
      analyzed: sha2(cast(name as binary), cast(cast(age as bigint) as int)) AS sha2(name, age)
    shiftleft(name,name):
      analyzed: shiftleft(cast(name as int), cast(name as int)) AS shiftleft(name, name)
    shiftleft(bigint(age),bigint(age)):
      analyzed: shiftleft(cast(age as bigint), cast(cast(age as bigint) as int)) AS shiftleft(age, age)
    shiftright(name,name):
      analyzed: shiftright(cast(name as int), cast(name as int)) AS shiftright(name, name)
    shiftright(bigint(age),bigint(age)):
      analyzed: shiftright(cast(age as bigint), cast(cast(age as bigint) as int)) AS shiftright(age, age)
    shiftrightunsigned(name,name):
      analyzed: shiftrightunsigned(cast(name as int), cast(name as int)) AS shiftrightunsigned(name, name)
    shiftrightunsigned(bigint(age),bigint(age)):
      analyzed: shiftrightunsigned(cast(age as bigint), cast(cast(age as bigint) as int)) AS shiftrightunsigned(age, age)
    slice(array(age),name,name):
      analyzed: slice(array(age), cast(name as int), cast(name as int)) AS slice(array(age), name, name)
    slice(array(age),bigint(age),bigint(age)):
      analyzed: slice(array(age), cast(cast(age as bigint) as int), cast(cast(age as bigint) as int)) AS slice(array(age), age, age)
    space(name):
      analyzed: space(cast(name as int)) AS space(name)
    space(bigint(age)):
      analyzed: space(cast(cast(age as bigint) as int)) AS space(age)
    split(age,age):
      analyzed: split(cast(age as string), cast(age as string), -1) AS split(age, age, -1)
    split_part(age,age,age):
      analyzed: split_part(cast(age as string), cast(age as string), age) AS split_part(age, age, age)
      optimized: element_at(stringsplitsql(cast(age as string), cast(age as string)), age, Some(), false)
    split_part(name,name,name):
      analyzed: split_part(name, name, cast(name as int)) AS split_part(name, name, name)
      optimized: element_at(stringsplitsql(name, name), cast(name as int), Some(), false)
    split_part(name,name,bigint(age)):
      analyzed: split_part(name, name, cast(cast(age as bigint) as int)) AS split_part(name, name, age)
      optimized: element_at(stringsplitsql(name, name), cast(cast(age as bigint) as int), Some(), false)
    startswith(age,age):
      analyzed: StartsWith(cast(age as string), cast(age as string)) AS startswith(age, age)
    to_utc_timestamp(signupDate,age):
      analyzed: to_utc_timestamp(cast(signupDate as timestamp), cast(age as string)) AS to_utc_timestamp(signupDate, age)
    translate(age,age,age):
      analyzed: translate(cast(age as string), cast(age as string), cast(age as string)) AS translate(age, age, age)
    trunc(signupDate,age):
      analyzed: trunc(signupDate, cast(age as string)) AS trunc(signupDate, age)
    try_to_date(age):
      analyzed: try_to_date(cast(age as string), None, Some(UTC), false) AS try_to_date(age)
      optimized: cast(cast(age as string) as date)
    try_to_timestamp(age):
      analyzed: try_to_timestamp(age, None, TimestampType, Some(UTC), false) AS try_to_timestamp(age)
      optimized: cast(age as timestamp)
    ucase(age):
      analyzed: ucase(cast(age as string)) AS ucase(age)
    unbase64(age):
      analyzed: unbase64(cast(age as string), false) AS unbase64(age)
    unhex(age):
      analyzed: unhex(cast(age as string), false) AS unhex(age)
    url_decode(age):
      analyzed: url_decode(cast(age as string), true) AS url_decode(age)
      optimized: static_invoke(UrlCodec.decode(cast(age as string), true))
    url_encode(age):
      analyzed: url_encode(cast(age as string)) AS url_encode(age)
      optimized: static_invoke(UrlCodec.encode(cast(age as string)))
    width_bucket(age,age,age,name):
      analyzed: width_bucket(cast(age as double), cast(age as double), cast(age as double), cast(name as bigint)) AS width_bucket(age, age, age, name)
    array_repeat(age,name):
      error: DATATYPE_MISMATCH
    array_repeat(age,bigint(age)):
      error: DATATYPE_MISMATCH
    bit_count(name):
      error: DATATYPE_MISMATCH
    bit_get(name,name):
      error: DATATYPE_MISMATCH
    convert_timezone(age,age):
      error: DATATYPE_MISMATCH
    date_add(signupDate,bigint(age)):
      error: DATATYPE_MISMATCH
    date_part(age,age):
      error: NON_FOLDABLE_ARGUMENT
    date_sub(signupDate,bigint(age)):
      error: DATATYPE_MISMATCH
    datepart(age,age):
      error: NON_FOLDABLE_ARGUMENT
    extract(age,age):
      error: NON_FOLDABLE_ARGUMENT
    format_number(age,bigint(age)):
      error: DATATYPE_MISMATCH
    from_json(age,age):
      error: INVALID_SCHEMA
    get_json_object(age,age):
      error: DATATYPE_MISMATCH
    json_array_length(age):
      error: DATATYPE_MISMATCH
    json_object_keys(age):
      error: DATATYPE_MISMATCH
    mask(age):
      error: DATATYPE_MISMATCH
    soundex(age):
      error: DATATYPE_MISMATCH
    str_to_map(age):
      error: DATATYPE_MISMATCH
    timestamp_micros(name):
      error: DATATYPE_MISMATCH
    timestamp_millis(name):
      error: DATATYPE_MISMATCH
    to_number(age,age):
      error: DATATYPE_MISMATCH
    to_unix_timestamp(age):
      error: DATATYPE_MISMATCH
    try_to_number(age,age):
      error: DATATYPE_MISMATCH
    ascii(age):
      analyzed: ascii(cast(age as string)) AS ascii(age)
    bin(name):
      analyzed: bin(cast(name as bigint)) AS bin(name)
    bit_get(age,bigint(age)):
      analyzed: bit_get(age, cast(cast(age as bigint) as int)) AS bit_get(age, age)
    bit_length(age):
      analyzed: bit_length(cast(age as string)) AS bit_length(age)
    char(name):
      analyzed: char(cast(name as bigint)) AS char(name)
    char_length(age):
      analyzed: char_length(cast(age as string)) AS char_length(age)
    concat_ws(age):
      analyzed: concat_ws(cast(age as string)) AS concat_ws(age)
    contains(age,age):
      analyzed: Contains(cast(age as string), cast(age as string)) AS contains(age, age)
    lpad(name,bigint(age)):
      analyzed: lpad(name, cast(cast(age as bigint) as int),  ) AS lpad(name, age,  )
    ltrim(age):
      analyzed: ltrim(cast(age as string), None) AS ltrim(age)
    make_date(name,name,name):
      analyzed: make_date(cast(name as int), cast(name as int), cast(name as int), true) AS make_date(name, name, name)
    make_date(bigint(age),bigint(age),bigint(age)):
      analyzed: make_date(cast(cast(age as bigint) as int), cast(cast(age as bigint) as int), cast(cast(age as bigint) as int), true) AS make_date(age, age, age)
    next_day(signupDate,age):
      analyzed: next_day(signupDate, cast(age as string), true) AS next_day(signupDate, age)
    octet_length(age):
      analyzed: octet_length(cast(age as string)) AS octet_length(age)
    overlay(age,age,age):
      analyzed: overlay(cast(age as string), cast(age as string), age, -1) AS overlay(age, age, age, -1)
    overlay(name,name,name):
      analyzed: overlay(name, name, cast(name as int), -1) AS overlay(name, name, name, -1)
    substr(age,age):
      analyzed: substr(cast(age as string), age, 2147483647) AS substr(age, age, 2147483647)
    substr(name,name):
      analyzed: substr(name, cast(name as int), 2147483647) AS substr(name, name, 2147483647)
    substr(name,bigint(age)):
      analyzed: substr(name, cast(cast(age as bigint) as int), 2147483647) AS substr(name, age, 2147483647)
    substring_index(age,age,age):
      analyzed: substring_index(cast(age as string), cast(age as string), age) AS substring_index(age, age, age)
    add_months(signupDate,name):
      analyzed: add_months(signupDate, cast(name as int)) AS add_months(signupDate, name)
    add_months(signupDate,bigint(age)):
      analyzed: add_months(signupDate, cast(cast(age as bigint) as int)) AS add_months(signupDate, age)
    regexp(age,age):
      analyzed: RLIKE(cast(age as string), cast(age as string)) AS REGEXP(age, age)
    regexp_count(age,age):
      analyzed: regexp_count(cast(age as string), cast(age as string)) AS regexp_count(age, age)
      optimized: size(regexp_extract_all(cast(age as string), cast(age as string), 0), false)
    substring_index(name,name,name):
      analyzed: substring_index(name, name, cast(name as int)) AS substring_index(name, name, name)
    substring_index(name,name,bigint(age)):
      analyzed: substring_index(name, name, cast(cast(age as bigint) as int)) AS substring_index(name, name, age)
    to_timestamp_ltz(age):
      analyzed: to_timestamp_ltz(age, None, TimestampType, Some(UTC), true) AS to_timestamp_ltz(age)
      optimized: cast(age as timestamp)
    to_timestamp_ntz(age):
      analyzed: to_timestamp_ntz(cast(age as string), None, TimestampNTZType, Some(UTC), true) AS to_timestamp_ntz(age)
      optimized: cast(cast(age as string) as timestamp_ntz)
    array_insert(array(age),name,age):
      error: DATATYPE_MISMATCH
    array_insert(array(age),bigint(age),age):
      error: DATATYPE_MISMATCH
    overlay(name,name,bigint(age)):
      analyzed: overlay(name, name, cast(cast(age as bigint) as int), -1) AS overlay(name, name, age, -1)
    parse_url(age,age):
      error: DATATYPE_MISMATCH
    to_timestamp(age):
      analyzed: to_timestamp(age, None, TimestampType, Some(UTC), true) AS to_timestamp(age)
      optimized: cast(age as timestamp)
  logins:
    hour(loginTime):
      analyzed: hour(loginTime, Some(UTC)) AS hour(loginTime)
      type: int
      rejectsNulls: true
    minute(loginTime):
      analyzed: minute(loginTime, Some(UTC)) AS minute(loginTime)
      type: int
      rejectsNulls: true
    second(loginTime):
      analyzed: second(loginTime, Some(UTC)) AS second(loginTime)
      type: int
      rejectsNulls: true
    extract(second from loginTime):
      analyzed: extract(second, loginTime) AS extract(second FROM loginTime)
      optimized: secondwithfraction(loginTime, Some(UTC))
      type: decimal(8,6)
      rejectsNulls: true
    year(loginTime):
      analyzed: year(cast(loginTime as date)) AS year(loginTime)
      type: int
      rejectsNulls: true
    date(loginTime):
      analyzed: cast(loginTime as date) AS loginTime
      type: date
      rejectsNulls: true
    to_date(loginTime):
      analyzed: to_date(loginTime, None, Some(UTC), true) AS to_date(loginTime)
      optimized: cast(loginTime as date)
      type: date
      rejectsNulls: true
    loginTime + interval 1 day:
      analyzed: cast(loginTime + INTERVAL '1' DAY as timestamp) AS loginTime + INTERVAL '1' DAY
      optimized: loginTime + INTERVAL '1' DAY
      type: timestamp
      rejectsNulls: true
    loginTime - interval 1 month:
      analyzed: loginTime - INTERVAL '1' MONTH AS loginTime - INTERVAL '1' MONTH
      optimized: loginTime + INTERVAL '-1' MONTH
      type: timestamp
      rejectsNulls: true
    loginTime - interval 90 minutes:
      analyzed: cast(loginTime - INTERVAL '90' MINUTE as timestamp) AS loginTime - INTERVAL '90' MINUTE
      optimized: loginTime + INTERVAL '-90' MINUTE
      type: timestamp
      rejectsNulls: true
    loginTime - timestamp'2020-01-01':
      analyzed: (loginTime - 2020-01-01 00:00:00) AS (loginTime - TIMESTAMP '2020-01-01 00:00:00')
      type: interval day to second
      rejectsNulls: true
    loginTime - date'2020-01-01':
      analyzed: (loginTime - cast(2020-01-01 as timestamp)) AS (loginTime - DATE '2020-01-01')
      optimized: (loginTime - 2020-01-01 00:00:00)
      type: interval day to second
      rejectsNulls: true
    loginTime > date'2020-01-01':
      analyzed: (loginTime > cast(2020-01-01 as timestamp)) AS (loginTime > DATE '2020-01-01')
      optimized: (loginTime > 2020-01-01 00:00:00)
      type: boolean
      rejectsNulls: true
    date_add(loginTime,1):
      analyzed: date_add(cast(loginTime as date), 1) AS date_add(loginTime, 1)
      type: date
      rejectsNulls: true
    unix_seconds(loginTime):
      analyzed: unix_seconds(loginTime) AS unix_seconds(loginTime)
      type: bigint
      rejectsNulls: true
    unix_millis(loginTime):
      analyzed: unix_millis(loginTime) AS unix_millis(loginTime)
      type: bigint
      rejectsNulls: true
    from_utc_timestamp(loginTime,'Asia/Tokyo'):
      analyzed: from_utc_timestamp(loginTime, Asia/Tokyo) AS from_utc_timestamp(loginTime, Asia/Tokyo)
      type: timestamp
      rejectsNulls: true
    to_utc_timestamp(loginTime,'America/New_York'):
      analyzed: to_utc_timestamp(loginTime, America/New_York) AS to_utc_timestamp(loginTime, America/New_York)
      type: timestamp
      rejectsNulls: true
    timestampadd(hour,1,loginTime):
      analyzed: timestampadd(hour, cast(1 as bigint), loginTime, Some(UTC)) AS timestampadd(hour, 1, loginTime)
      optimized: timestampadd(hour, 1, loginTime, Some(UTC))
      type: timestamp
      rejectsNulls: true
    timestampdiff(month,timestamp'2020-01-01',loginTime):
      analyzed: timestampdiff(month, 2020-01-01 00:00:00, loginTime, Some(UTC)) AS timestampdiff(month, TIMESTAMP '2020-01-01 00:00:00', loginTime)
      type: bigint
      rejectsNulls: true
    dateadd(day,1,loginTime):
      analyzed: timestampadd(day, cast(1 as bigint), loginTime, Some(UTC)) AS timestampadd(day, 1, loginTime)
      optimized: timestampadd(day, 1, loginTime, Some(UTC))
      type: timestamp
      rejectsNulls: true
    datediff(day,loginTime,loginTime):
      analyzed: timestampdiff(day, loginTime, loginTime, Some(UTC)) AS timestampdiff(day, loginTime, loginTime)
      type: bigint
      rejectsNulls: true
    date_trunc('hour',loginTime):
      analyzed: date_trunc(hour, loginTime, Some(UTC)) AS date_trunc(hour, loginTime)
      type: timestamp
      rejectsNulls: false
    date_format(loginTime,'hh:mm a'):
      analyzed: date_format(loginTime, hh:mm a, Some(UTC)) AS date_format(loginTime, hh:mm a)
      type: string
      rejectsNulls: true
    cast(loginTime as long):
      analyzed: cast(loginTime as bigint) AS loginTime
      type: bigint
      rejectsNulls: true
    score + 1:
      analyzed: (cast(score as double) + cast(1 as double)) AS (score + 1)
      optimized: (cast(score as double) + 1.0)
      type: double
      rejectsNulls: true
    score * 1.5:
      analyzed: (cast(score as double) * cast(1.5 as double)) AS (score * 1.5)
      optimized: (cast(score as double) * 1.5)
      type: double
      rejectsNulls: true
    score / 2:
      analyzed: (cast(score as double) / cast(2 as double)) AS (score / 2)
      optimized: (cast(score as double) / 2.0)
      type: double
      rejectsNulls: true
    score > 1:
      analyzed: (cast(score as double) > cast(1 as double)) AS (score > 1)
      optimized: (score > 1.0)
      type: boolean
      rejectsNulls: true
    round(score,1):
      analyzed: round(score, 1) AS round(score, 1)
      type: float
      rejectsNulls: false
    ceil(score):
      analyzed: CEIL(cast(score as double)) AS CEIL(score)
      type: bigint
      rejectsNulls: true
    cast(score as decimal(5,2)):
      analyzed: cast(score as decimal(5,2)) AS score
      type: decimal(5,2)
      rejectsNulls: true
    score + 1f:
      analyzed: (score + 1.0) AS (score + 1.0)
      type: float
      rejectsNulls: true
    hash(score,loginTime):
      analyzed: hash(score, loginTime, 42) AS hash(score, loginTime)
      type: int not null
      rejectsNulls: false
  profiles:
    size(tags):
      analyzed: size(tags, false) AS size(tags)
      type: int
      rejectsNulls: false
    cardinality(attrs):
      analyzed: cardinality(attrs, false) AS cardinality(attrs)
      type: int
      rejectsNulls: false
    array_size(tags):
      analyzed: array_size(tags) AS array_size(tags)
      optimized: size(tags, false)
      type: int
      rejectsNulls: false
    get(tags,0):
      analyzed: get(tags, 0) AS get(tags, 0)
      optimized: tags[0]
      type: string
      rejectsNulls: true
    try_element_at(tags,1):
      analyzed: try_element_at(tags, 1) AS try_element_at(tags, 1)
      optimized: element_at(tags, 1, None, false)
      type: string
      rejectsNulls: true
    element_at(attrs,'a'):
      analyzed: element_at(attrs, a, None, true) AS element_at(attrs, a)
      type: string
      rejectsNulls: true
    element_at(array(userId),1):
      analyzed: element_at(array(userId), 1, None, true) AS element_at(array(userId), 1)
      type: int
      rejectsNulls: false
    attrs['a']:
      analyzed: attrs[a] AS attrs[a]
      type: string
      rejectsNulls: true
    attrs.a:
      analyzed: attrs[a] AS a
      type: string
      rejectsNulls: true
    address.zip:
      analyzed: address.zip AS zip
      type: int
      rejectsNulls: false
    array(userId,1L):
      analyzed: array(cast(userId as bigint), 1) AS array(userId, 1)
      type: array<bigint> not null
      rejectsNulls: false
    array_contains(tags,'a'):
      analyzed: array_contains(tags, a) AS array_contains(tags, a)
      type: boolean
      rejectsNulls: true
    array_position(tags,'a'):
      analyzed: array_position(tags, a) AS array_position(tags, a)
      type: bigint
      rejectsNulls: true
    array_remove(tags,'a'):
      analyzed: array_remove(tags, a) AS array_remove(tags, a)
      type: array<string>
      rejectsNulls: true
    array_insert(tags,1,'a'):
      analyzed: array_insert(tags, 1, a, false) AS array_insert(tags, 1, a)
      type: array<string>
      rejectsNulls: false
    array_append(tags,'a'):
      analyzed: array_append(tags, a) AS array_append(tags, a)
      optimized: array_insert(tags, -1, a, false)
      type: array<string>
      rejectsNulls: false
    array_prepend(tags,'a'):
      analyzed: array_prepend(tags, a) AS array_prepend(tags, a)
      optimized: array_insert(tags, 1, a, false)
      type: array<string>
      rejectsNulls: false
    array_distinct(tags):
      analyzed: array_distinct(tags) AS array_distinct(tags)
      type: array<string>
      rejectsNulls: true
    array_union(tags,array('a')):
      analyzed: array_union(tags, array(a)) AS array_union(tags, array(a))
      optimized: array_union(tags, [a])
      type: array<string>
      rejectsNulls: true
    array_intersect(tags,tags):
      analyzed: array_intersect(tags, tags) AS array_intersect(tags, tags)
      type: array<string>
      rejectsNulls: true
    array_except(tags,array('a')):
      analyzed: array_except(tags, array(a)) AS array_except(tags, array(a))
      optimized: array_except(tags, [a])
      type: array<string>
      rejectsNulls: true
    arrays_overlap(tags,tags):
      analyzed: arrays_overlap(tags, tags) AS arrays_overlap(tags, tags)
      type: boolean
      rejectsNulls: true
    array_min(tags):
      analyzed: array_min(tags) AS array_min(tags)
      type: string
      rejectsNulls: true
    array_max(tags):
      analyzed: array_max(tags) AS array_max(tags)
      type: string
      rejectsNulls: true
    sort_array(tags,false):
      analyzed: sort_array(tags, false) AS sort_array(tags, false)
      type: array<string>
      rejectsNulls: true
    slice(tags,1,1):
      analyzed: slice(tags, 1, 1) AS slice(tags, 1, 1)
      type: array<string>
      rejectsNulls: true
    array_join(tags,','):
      analyzed: array_join(tags, ,, None) AS array_join(tags, ,)
      type: string
      rejectsNulls: false
    array_join(array(userId),',','x'):
      analyzed: array_join(cast(array(userId) as array<string>), ,, Some(x)) AS array_join(array(userId), ,, x)
      type: string not null
      rejectsNulls: false
    array_repeat(userId,2):
      analyzed: array_repeat(userId, 2) AS array_repeat(userId, 2)
      type: array<int> not null
      rejectsNulls: false
    flatten(array(tags,tags)):
      analyzed: flatten(array(tags, tags)) AS flatten(array(tags, tags))
      type: array<string>
      rejectsNulls: false
    arrays_zip(tags,array(1)):
      analyzed: arrays_zip(tags, array(1), tags, 1) AS arrays_zip(tags, array(1))
      optimized: arrays_zip(tags, [1], tags, 1)
      type: array<struct<tags:string,1:int>>
      rejectsNulls: false
    concat(tags,array('a')):
      analyzed: concat(tags, array(a)) AS concat(tags, array(a))
      optimized: concat(tags, [a])
      type: array<string>
      rejectsNulls: false
    reverse(tags):
      analyzed: reverse(tags) AS reverse(tags)
      type: array<string>
      rejectsNulls: true
    array_compact(tags):
      analyzed: array_compact(tags) AS array_compact(tags)
      optimized: knownnotcontainsnull(filter(tags, lambdafunction(isnotnull(lambda arg), lambda arg, false)))
      type: array<string>
      rejectsNulls: false
    array_sort(tags):
      analyzed: array_sort(tags, lambdafunction(if ((isnull(lambda left) AND isnull(lambda right))) 0 else if (isnull(lambda left)) 1 else if (isnull(lambda right)) -1 else if ((lambda left < lambda right)) -1 else if ((lambda left > lambda right)) 1 else 0, lambda left, lambda right, false), false) AS array_sort(tags, lambdafunction((IF(((namedlambdavariable() IS NULL) AND (namedlambdavariable() IS NULL)), 0, (IF((namedlambdavariable() IS NULL), 1, (IF((namedlambdavariable() IS NULL), -1, (IF((namedlambdavariable() < namedlambdavariable()), -1, (IF((namedlambdavariable() > namedlambdavariable()), 1, 0)))))))))), namedlambdavariable(), namedlambdavariable()))
      type: array<string>
      rejectsNulls: false
    map('a',userId,'b',2L):
      analyzed: map(a, cast(userId as bigint), b, 2) AS map(a, userId, b, 2)
      type: map<string,bigint> not null
      rejectsNulls: false
    map_keys(attrs):
      analyzed: map_keys(attrs) AS map_keys(attrs)
      type: array<string>
      rejectsNulls: true
    map_values(attrs):
      analyzed: map_values(attrs) AS map_values(attrs)
      type: array<string>
      rejectsNulls: true
    map_entries(attrs):
      analyzed: map_entries(attrs) AS map_entries(attrs)
      type: array<struct<key:string,value:string>>
      rejectsNulls: true
    map_contains_key(attrs,'a'):
      analyzed: map_contains_key(attrs, a) AS map_contains_key(attrs, a)
      optimized: array_contains(map_keys(attrs), a)
      type: boolean
      rejectsNulls: true
    map_from_arrays(array(userId),array(1)):
      analyzed: map_from_arrays(array(userId), array(1)) AS map_from_arrays(array(userId), array(1))
      optimized: map_from_arrays(array(userId), [1])
      type: map<int,int> not null
      rejectsNulls: false
    map_from_entries(map_entries(attrs)):
      analyzed: map_from_entries(map_entries(attrs)) AS map_from_entries(map_entries(attrs))
      type: map<string,string>
      rejectsNulls: true
    map_concat(attrs,map('zz','y')):
      analyzed: map_concat(attrs, map(zz, y)) AS map_concat(attrs, map(zz, y))
      optimized: "map_concat(attrs, map(keys: [zz], values: [y]))"
      type: map<string,string>
      rejectsNulls: false
    struct(userId,1,address.zip,userId as x):
      analyzed: struct(userId, userId, col2, 1, zip, address.zip, x, userId) AS struct(userId, 1, address.zip, userId AS x)
      type: struct<userId:int,col2:int,zip:int,x:int> not null
      rejectsNulls: false
    named_struct('a',userId):
      analyzed: named_struct(a, userId) AS named_struct(a, userId)
      type: struct<a:int> not null
      rejectsNulls: false
    (userId,1):
      analyzed: named_struct(userId, userId, col2, 1) AS named_struct(userId, userId, col2, 1)
      type: struct<userId:int,col2:int> not null
      rejectsNulls: false
    transform(tags,(x,i)->concat(x,i)):
      analyzed: transform(tags, lambdafunction(concat(lambda x, cast(lambda i as string)), lambda x, lambda i, false)) AS transform(tags, lambdafunction(concat(namedlambdavariable(), namedlambdavariable()), namedlambdavariable(), namedlambdavariable()))
      type: array<string>
      rejectsNulls: false
    filter(tags,x->x>'a'):
      analyzed: filter(tags, lambdafunction((lambda x > a), lambda x, false)) AS filter(tags, lambdafunction((namedlambdavariable() > a), namedlambdavariable()))
      type: array<string>
      rejectsNulls: false
    exists(tags,x->x='a'):
      analyzed: exists(tags, lambdafunction((lambda x = a), lambda x, false)) AS exists(tags, lambdafunction((namedlambdavariable() = a), namedlambdavariable()))
      type: boolean
      rejectsNulls: false
    forall(tags,x->x='a'):
      analyzed: forall(tags, lambdafunction((lambda x = a), lambda x, false)) AS forall(tags, lambdafunction((namedlambdavariable() = a), namedlambdavariable()))
      type: boolean
      rejectsNulls: false
    aggregate(tags,0,(a,x)->a+length(x)):
      analyzed: aggregate(tags, 0, lambdafunction((lambda a + length(lambda x)), lambda a, lambda x, false), lambdafunction(lambda id, lambda id, false)) AS aggregate(tags, 0, lambdafunction((namedlambdavariable() + length(namedlambdavariable())), namedlambdavariable(), namedlambdavariable()), lambdafunction(namedlambdavariable(), namedlambdavariable()))
      type: int
      rejectsNulls: false
    reduce(tags,0,(a,x)->a+1,a->a*2):
      analyzed: reduce(tags, 0, lambdafunction((lambda a + 1), lambda a, lambda x, false), lambdafunction((lambda a * 2), lambda a, false)) AS reduce(tags, 0, lambdafunction((namedlambdavariable() + 1), namedlambdavariable(), namedlambdavariable()), lambdafunction((namedlambdavariable() * 2), namedlambdavariable()))
      type: int
      rejectsNulls: false
    zip_with(tags,tags,(a,b)->a||b):
      analyzed: zip_with(tags, tags, lambdafunction(concat(lambda a, lambda b), lambda a, lambda b, false)) AS zip_with(tags, tags, lambdafunction(concat(namedlambdavariable(), namedlambdavariable()), namedlambdavariable(), namedlambdavariable()))
      type: array<string>
      rejectsNulls: false
    map_filter(attrs,(k,v)->k>'a'):
      analyzed: map_filter(attrs, lambdafunction((lambda k > a), lambda k, lambda v, false)) AS map_filter(attrs, lambdafunction((namedlambdavariable() > a), namedlambdavariable(), namedlambdavariable()))
      type: map<string,string>
      rejectsNulls: false
    transform_keys(attrs,(k,v)->upper(k)):
      analyzed: transform_keys(attrs, lambdafunction(upper(lambda k), lambda k, lambda v, false)) AS transform_keys(attrs, lambdafunction(upper(namedlambdavariable()), namedlambdavariable(), namedlambdavariable()))
      type: map<string,string>
      rejectsNulls: false
    transform_values(attrs,(k,v)->1):
      analyzed: transform_values(attrs, lambdafunction(1, lambda k, lambda v, false)) AS transform_values(attrs, lambdafunction(1, namedlambdavariable(), namedlambdavariable()))
      type: map<string,int>
      rejectsNulls: false
    array_sort(tags,(a,b)->length(a)-length(b)):
      analyzed: array_sort(tags, lambdafunction((length(lambda a) - length(lambda b)), lambda a, lambda b, false), false) AS array_sort(tags, lambdafunction((length(namedlambdavariable()) - length(namedlambdavariable())), namedlambdavariable(), namedlambdavariable()))
      type: array<string>
      rejectsNulls: false
    array(1,2):
      analyzed: array(1, 2) AS array(1, 2)
      optimized: "[1,2]"
      type: array<int> not null
    map(1,'a'):
      analyzed: map(1, a) AS map(1, a)
      optimized: "map(keys: [1], values: [a])"
      type: map<int,string> not null
    struct(1,date'2020-01-01'):
      analyzed: struct(col1, 1, col2, 2020-01-01) AS struct(1, DATE '2020-01-01')
      optimized: "[1,18262]"
      type: struct<col1:int,col2:date> not null
    array(date'2020-01-01'):
      analyzed: array(2020-01-01) AS array(DATE '2020-01-01')
      optimized: "[18262]"
      type: array<date> not null
    array():
      analyzed: array() AS array()
      optimized: "[]"
      type: array<void> not null
    cast(tags as string):
      analyzed: cast(tags as string) AS tags
      type: string
      rejectsNulls: true
  transactions:
    count(distinct userId,itemId):
      analyzed: count(distinct userId, itemId) AS count(DISTINCT userId, itemId)
    try_sum(volume):
      analyzed: try_sum(volume) AS try_sum(volume)
    mean(price):
      analyzed: mean(price) AS mean(price)
    try_avg(volume):
      analyzed: try_avg(volume) AS try_avg(volume)
    min_by(status,txId):
      analyzed: min_by(status, txId) AS min_by(status, txId)
    first_value(status) ignore nulls:
      analyzed: first(status, true) AS first(status)
    last(status,true):
      analyzed: last(status, true) AS last(status)
    any_value(status):
      analyzed: any_value(status, false) AS any_value(status)
      optimized: first(status, false)
    bit_or(volume):
      analyzed: bit_or(volume) AS bit_or(volume)
    every(price>1):
      analyzed: every((price > cast(1 as double))) AS every((price > 1))
      optimized: min((price > 1.0))
    some(price>1):
      analyzed: some((price > cast(1 as double))) AS some((price > 1))
      optimized: max((price > 1.0))
    count_if(price>10):
      analyzed: count_if((price > cast(10 as double))) AS count_if((price > 10))
      optimized: count(if (NOT _ce) null else _ce)
    std(price):
      analyzed: std(price) AS std(price)
    var_pop(price):
      analyzed: var_pop(price) AS var_pop(price)
    skewness(price):
      analyzed: skewness(price) AS skewness(price)
    kurtosis(price):
      analyzed: kurtosis(price) AS kurtosis(price)
    covar_samp(price,volume):
      analyzed: covar_samp(price, cast(volume as double)) AS covar_samp(price, volume)
    corr(price,volume):
      analyzed: corr(price, cast(volume as double)) AS corr(price, volume)
    array_agg(1):
      analyzed: collect_list(1, 0, 0) AS collect_list(1)
    collect_set(status):
      analyzed: collect_set(status, 0, 0) AS collect_set(status)
    collect_set(volume):
      analyzed: collect_set(volume, 0, 0) AS collect_set(volume)
    listagg(1,','):
      analyzed: listagg(cast(1 as string), ,, 0, 0) AS listagg(1, ,)
      optimized: listagg(1, ,, 0, 0)
    approx_count_distinct(userId):
      analyzed: approx_count_distinct(userId, 0.05, 0, 0) AS approx_count_distinct(userId)
    approx_count_distinct(userId,0.1):
      analyzed: approx_count_distinct(userId, 0.1, 0, 0) AS approx_count_distinct(userId)
    percentile(price,array(0.5,0.9)):
      analyzed: percentile(price, cast(array(0.5, 0.9) as array<double>), 1, 0, 0, false) AS percentile(price, array(0.5, 0.9), 1)
      optimized: percentile(price, [0.5,0.9], 1, 0, 0, false)
    median(volume):
      analyzed: median(volume) AS median(volume)
      optimized: percentile(volume, 0.5, 1, 0, 0, false)
    percentile_cont(0.3) within group (order by price desc):
      analyzed: percentile_cont(price, cast(0.3 as double), true) AS percentile_cont(0.3) WITHIN GROUP (ORDER BY price DESC)
      optimized: percentile(price, 0.3, 1, 0, 0, true)
    percentile_disc(0.3) within group (order by price):
      analyzed: percentile_disc(price, cast(0.3 as double), false, 0, 0, false) AS percentile_disc(0.3) WITHIN GROUP (ORDER BY price)
      optimized: percentile_disc(price, 0.3, false, 0, 0, false)
    approx_percentile(price,0.5):
      analyzed: approx_percentile(price, cast(0.5 as double), 10000, 0, 0) AS approx_percentile(price, 0.5, 10000)
      optimized: approx_percentile(price, 0.5, 10000, 0, 0)
    mode(status):
      analyzed: mode(status, 0, 0, None) AS mode(status)
    avg(cast(price as decimal(20,2))):
      analyzed: avg(cast(price as decimal(20,2))) AS avg(CAST(price AS DECIMAL(20,2)))
    sum(txDate-date'2020-01-01'):
      analyzed: sum((txDate - 2020-01-01)) AS sum((txDate - DATE '2020-01-01'))
    sum(status):
      analyzed: sum(cast(status as double)) AS sum(status)
    last_value(status):
      analyzed: last_value(status, false) AS last_value(status)
    regr_slope(price,volume):
      analyzed: regr_slope(price, cast(volume as double)) AS regr_slope(price, volume)
    regr_intercept(price,volume):
      analyzed: regr_intercept(price, cast(volume as double)) AS regr_intercept(price, volume)
    regr_r2(price,volume):
      analyzed: regr_r2(price, cast(volume as double)) AS regr_r2(price, volume)
    regr_sxy(price,volume):
      analyzed: regr_sxy(price, cast(volume as double)) AS regr_sxy(price, volume)
    regr_avgx(price,volume):
      analyzed: regr_avgx(price, volume) AS regr_avgx(price, volume)
      optimized: avg(if ((isnotnull(price) AND isnotnull(volume))) volume else null)
    regr_count(price,volume):
      analyzed: regr_count(price, volume) AS regr_count(price, volume)
      optimized: count(price, volume)
    listagg(status,',') within group (order by price desc, txId):
      analyzed: listagg(status, ,, price DESC NULLS LAST, txId ASC NULLS FIRST, 0, 0) AS listagg(status, ,) WITHIN GROUP (ORDER BY price DESC NULLS LAST, txId ASC NULLS FIRST)
    any_value(1):
      analyzed: any_value(1, false) AS any_value(1)
      optimized: first(1, false)
    max_by(txId,price):
      analyzed: max_by(txId, price) AS max_by(txId, price)
    sum(cast(price as decimal(30,2))):
      analyzed: sum(cast(price as decimal(30,2))) AS sum(CAST(price AS DECIMAL(30,2)))
    try_avg(txDate-date'2020-01-01'):
      analyzed: try_avg((txDate - 2020-01-01)) AS try_avg((txDate - DATE '2020-01-01'))
    median(cast(price as decimal(10,2))):
      analyzed: median(cast(price as decimal(10,2))) AS median(CAST(price AS DECIMAL(10,2)))
      optimized: percentile(cast(price as decimal(10,2)), 0.5, 1, 0, 0, false)
    percentile_approx(txDate,array(0.1,0.5)):
      analyzed: percentile_approx(txDate, cast(array(0.1, 0.5) as array<double>), 10000, 0, 0) AS percentile_approx(txDate, array(0.1, 0.5), 10000)
      optimized: percentile_approx(txDate, [0.1,0.5], 10000, 0, 0)
    count(null):
      analyzed: count(null) AS count(NULL)
      optimized: "0"
    mode(volume,true):
      analyzed: mode(volume, 0, 0, Some(true)) AS mode() WITHIN GROUP (ORDER BY volume DESC)
    mode() within group (order by volume):
      analyzed: mode(volume, 0, 0, Some(true)) AS mode() WITHIN GROUP (ORDER BY volume DESC)
    percentile(price,0.5,2):
      analyzed: percentile(price, cast(0.5 as double), 2, 0, 0, false) AS percentile(price, 0.5, 2)
      optimized: percentile(price, 0.5, 2, 0, 0, false)
    count(distinct *):
      analyzed: count(distinct txId, userId, itemId, price, volume, txDate, status) AS count(DISTINCT txId, userId, itemId, price, volume, txDate, status)
legacy:
  users:
    size(array(age)):
      analyzed: size(array(age), true) AS size(array(age))
      optimized: "1"
    element_at(array(age),2):
      analyzed: element_at(array(age), 2, None, false) AS element_at(array(age), 2)
    to_date(name):
      analyzed: to_date(name, None, Some(UTC), false) AS to_date(name)
      optimized: cast(name as date)
    to_date(name,'yyyy'):
      analyzed: to_date(name, Some(yyyy), Some(UTC), false) AS to_date(name, yyyy)
      optimized: cast(gettimestamp(name, yyyy, TimestampType, try_to_date, Some(UTC), false) as date)
    to_timestamp(name):
      analyzed: to_timestamp(name, None, TimestampType, Some(UTC), false) AS to_timestamp(name)
      optimized: cast(name as timestamp)
    unix_timestamp(name):
      analyzed: unix_timestamp(name, yyyy-MM-dd HH:mm:ss, Some(UTC), false) AS unix_timestamp(name, yyyy-MM-dd HH:mm:ss)
    1/0:
      analyzed: (cast(1 as double) / cast(0 as double)) AS (1 / 0)
      optimized: "null"
    cast('x' as int):
      analyzed: cast(x as int) AS CAST(x AS INT)
      optimized: "null"
    cast('1.5' as int):
      analyzed: cast(1.5 as int) AS CAST(1.5 AS INT)
      optimized: "1"
    2147483647 + 1:
      analyzed: (2147483647 + 1) AS (2147483647 + 1)
      optimized: "-2147483648"
    date_add(signupDate,'1'):
      analyzed: date_add(signupDate, 1) AS date_add(signupDate, 1)
    name - signupDate:
      analyzed: (cast(name as date) - signupDate) AS (name - signupDate)
    date_add(signupDate,name):
      error: DATATYPE_MISMATCH
    signupDate - '2020-01-01':
      error: DATATYPE_MISMATCH
    array(1)['0']:
      error: DATATYPE_MISMATCH
    if(age>1,name,1):
      analyzed: if ((age > 1)) name else cast(1 as string) AS (IF((age > 1), name, 1))
      optimized: if ((age > 1)) name else 1
    split_part(name,'a',1):
      analyzed: split_part(name, a, 1) AS split_part(name, a, 1)
      optimized: element_at(stringsplitsql(name, a), 1, Some(), false)
    regexp_count(name,'a'):
      analyzed: regexp_count(name, a) AS regexp_count(name, a)
      optimized: size(regexp_extract_all(name, a, 0), false)
    array_size(array(age)):
      analyzed: array_size(array(age)) AS array_size(array(age))
      optimized: "1"
    try_divide(name,1):
      analyzed: try_divide(name, 1) AS try_divide(name, 1)
      optimized: tryeval((cast(name as double) / 1.0))
    age = true:
      analyzed: (age = cast(true as int)) AS (age = true)
      optimized: (age = 1)
    name = true:
      analyzed: (cast(name as boolean) = true) AS (name = true)
      optimized: cast(name as boolean)
    timestamp(signupDate) = '2020':
      analyzed: (cast(signupDate as timestamp) = cast(2020 as timestamp)) AS (signupDate = 2020)
      optimized: (signupDate = 2020-01-01)
    signupDate between '2020' and '2021':
      analyzed: between(signupDate, 2020, 2021) AS between(signupDate, 2020, 2021)
      optimized: ((signupDate >= 2020-01-01) AND (signupDate <= 2021-01-01))
    name in (1,2):
      analyzed: cast(name as string) IN (cast(1 as string),cast(2 as string)) AS (name IN (1, 2))
      optimized: name IN (1,2)
    timestamp(signupDate) - '2020':
      error: DATATYPE_MISMATCH
    make_date(age,1,1):
      analyzed: make_date(age, 1, 1, false) AS make_date(age, 1, 1)
    array(age,name):
      analyzed: array(cast(age as string), name) AS array(age, name)
    stddev(name):
      analyzed: stddev(cast(name as double)) AS stddev(name)
    sum(name):
      analyzed: sum(cast(name as double)) AS sum(name)
    age between '1' and '2':
      analyzed: between(age, 1, 2) AS between(age, 1, 2)
      optimized: ((age >= 1) AND (age <= 2))
