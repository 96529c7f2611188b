"""The Spark half of `planlab verify`: one JSON request a line in, one JSON answer a line out."""

import ast
import json
import logging
import os
import re
import sys
import tempfile
import time
from pathlib import Path

os.environ["PYSPARK_PYTHON"] = sys.executable
os.environ["SPARK_LOCAL_IP"] = "127.0.0.1"

from pyspark.sql import DataFrame, SparkSession

PYTHON_SCOPE = """
import pyspark.sql.functions as F
from pyspark.sql.window import Window
from pyspark.sql.types import *
from pyspark.sql.functions import *
"""
SCALA_SCOPE = """
import org.apache.spark.sql._
import org.apache.spark.sql.expressions.Window
import org.apache.spark.sql.functions._, org.apache.spark.sql.types._
val spark = SparkSession.getActiveSession.get
import spark.implicits._
"""

# Files of the declared size hold no rows, so each statement that would read them gets its twin that does not.
WITHOUT_READING = [
    (r"(?<!un)\bcache\s+table\b", "CACHE LAZY TABLE"),
    (r"\bcompute\s+statistics\b(?!\s+(noscan|for)\b)", "COMPUTE STATISTICS NOSCAN"),
    (r"(?m)(^|(?<=[;\"]))\s*explain\s+((extended|cost|formatted|codegen)\s+)?(?=select|with|\()", ""),
]


class Tables:
    """Keeps Spark's catalog equal to the request's."""

    def __init__(self, spark, folder):
        self.spark, self.folder, self.declared = spark, Path(folder), {}

    def match(self, tables):
        wanted = {table["name"].lower(): table for table in tables}
        for row in self.spark.sql("SHOW TABLES").collect():
            if row.tableName not in wanted or self.declared.get(row.tableName) != wanted[row.tableName]:
                self.spark.sql(f"DROP TABLE `{row.tableName}`")
        for name, table in wanted.items():
            if self.declared.get(name) != table:
                self.create(name, table)
        self.declared = wanted

    def create(self, name, table):
        partitions, buckets = table.get("partitions"), table.get("buckets")
        clauses = [f"CREATE TABLE `{name}` ({table['columns']}) USING {table['format']}"]
        if partitions:
            clauses.append(f"PARTITIONED BY ({partitions['column']})")
        if buckets:
            sort = f"SORTED BY ({', '.join(buckets['sortColumns'])})" if buckets.get("sortColumns") else ""
            clauses.append(f"CLUSTERED BY ({', '.join(buckets['columns'])}) {sort} INTO {buckets['count']} BUCKETS")
        self.spark.sql(" ".join(clauses))
        if "rows" in table:
            return self.insert(name, table)
        for value in partitions["values"] if partitions else []:
            self.spark.sql(f"ALTER TABLE `{name}` ADD PARTITION ({partitions['column']} = :value)", {"value": value})
        if "analyzed" in table:
            # Stored statistics are what ANALYZE saw, before the files changed.
            self.fill(name, table["analyzed"]["sizeInBytes"])
            self.spark.sql(f"ANALYZE TABLE `{name}` COMPUTE STATISTICS NOSCAN")
        self.fill(name, table["sizeInBytes"])

    def insert(self, name, table):
        declared = self.spark.createDataFrame([], table["columns"]).columns
        target = self.spark.table(f"`{name}`")
        lines = [json.dumps(dict(zip(declared, row))) for row in table["rows"]]
        rows = self.spark.read.schema(target.schema).json(self.spark.sparkContext.parallelize(lines, 1))
        rows.write.insertInto(f"`{name}`")

    def fill(self, name, size):
        """Planning reads only the length of files, so sparse ones will do. The name is that of bucket 0."""
        root = self.folder / name
        folders = [path for path in root.iterdir() if path.is_dir()] or [root]
        for folder in folders:
            (folder / "data_00000").touch()
            os.truncate(folder / "data_00000", size // len(folders))
        self.spark.catalog.refreshTable(f"`{name}`")


class Script:
    """Runs one request's source in a session of its own, and finds its last query."""

    def __init__(self, spark, tables, request):
        self.session, self.tables, self.request = spark.newSession(), tables, request
        self.jvm = spark._jvm
        self.jvm.org.apache.spark.sql.SparkSession.setActiveSession(self.session._jsparkSession)
        SparkSession._activeSession = SparkSession._instantiatedSession = self.session
        self.run_statement, self.session.sql = self.session.sql, self.statement

    def statement(self, text, *args, **named):
        result = self.run_statement(text, *args, **named)
        created = re.search(r"\bcreate\s+table\s+(?:if\s+not\s+exists\s+)?(?:[`\w]+\.)*`?(\w+)", text, re.I)
        size = created and self.request["sizes"].get(created[1].lower())
        if size:
            self.tables.fill(created[1].lower(), size)
        return result

    def last_query(self):
        for key, value in self.request["conf"].items():
            self.session.conf.set(key, value)
        source = self.request["source"]
        for pattern, twin in WITHOUT_READING:
            source = re.sub(pattern, twin, source, flags=re.I)
        return getattr(self, self.request["language"])(source)

    def sql(self, source):
        split = self.jvm.org.apache.spark.sql.catalyst.util.StringUtils.splitSemiColonWithIndex(source, False)
        statements = [split.apply(index) for index in range(split.size())] or [source]
        return [self.statement(text) for text in statements][-1]

    def python(self, source):
        seen = []
        scope = {name: self.session.table(f"`{name}`") for name in self.table_names(source)}
        scope.update(spark=self.session, print=lambda *_, **__: None)
        frame_class = type(self.session.range(0))
        frame_class.show = frame_class.explain = lambda frame, *_, **__: seen.append(frame)
        frame_class.printSchema = lambda *_: None
        tables = dict(scope)
        exec(PYTHON_SCOPE, scope)
        scope.update(tables)
        for statement in ast.parse(source).body:
            before = dict(scope)
            if isinstance(statement, ast.Expr):
                seen.append(eval(ast.unparse(statement), scope))
            else:
                exec(ast.unparse(statement), scope)
                seen.extend(value for name, value in scope.items() if before.get(name) is not value)
        return [value for value in seen if isinstance(value, DataFrame)][-1]

    def scala(self, source):
        # Scala's spark.sql bypasses `statement`, so tables are created first.
        for create in re.finditer(r'(?is)spark\.sql\(\s*("""|")\s*(create\s+table\b.*?)\1\s*\)', source):
            self.statement(create[2])
            source = source.replace(create[0], "")
        bindings = "".join(f'val {name} = spark.table("{name}")\n' for name in self.table_names(source))
        body = re.sub(r"\.(explain|show)\b(\([^()]*\))?", ".transform(identity)", source)
        for ending in ["", *re.findall(r"(?m)^\s*va[lr]\s+(\w+)", body)[::-1]]:
            value = scala_eval(self.jvm, f"{SCALA_SCOPE}{bindings}locally {{\n{body}\n{ending}\n}}")
            if hasattr(value, "getClass") and value.getClass().getName().endswith("Dataset"):
                return DataFrame(value, self.session)
        raise ValueError("The code ends without a DataFrame.")

    def table_names(self, source):
        return [table["name"] for table in self.request["tables"] if table["name"] in source]


def scala_eval(jvm, code, toolboxes=[]):
    if not toolboxes:
        universe = getattr(jvm.scala.reflect.runtime, "package").universe()
        reflect = getattr(jvm.scala.tools.reflect, "package")
        factory = reflect.ToolBox(universe.runtimeMirror(jvm.java.lang.ClassLoader.getSystemClassLoader()))
        toolboxes.append(factory.mkToolBox(reflect.mkSilentFrontEnd(), ""))
    return toolboxes[0].eval(toolboxes[0].parse(code))


def plan_texts(frame, jvm):
    execution = frame._jdf.queryExecution()
    phases = dict(analyzed="analyzed", optimized="optimizedPlan", sparkPlan="sparkPlan", physical="executedPlan")
    texts = {name: getattr(execution, phase)().treeString() for name, phase in phases.items()}
    cost, formatted = (jvm.PythonSQLUtils.explainString(execution, mode) for mode in ("cost", "formatted"))
    return {**texts, "cost": cost.partition("== Physical Plan ==")[0], "formatted": formatted}


def result_rows(frame):
    numbered = frame.toDF(*map(str, range(len(frame.columns))))
    texts = numbered.select(*(numbered[name].cast("string") for name in numbered.columns))
    return {"columns": frame.columns, "rows": texts.collect()}


def failure_text(failure):
    """Scala code runs by reflection, which wraps what it throws."""
    cause = getattr(failure, "java_exception", None)
    while cause and cause.getClass().getSimpleName() == "InvocationTargetException":
        cause = cause.getCause()
    return " ".join((cause.toString() if cause else str(failure)).split("\n")[:3]).strip()


def answer(spark, tables, request):
    tables.match(request["tables"])
    try:
        frame = Script(spark, tables, request).last_query()
        return result_rows(frame) if request["run"] else plan_texts(frame, spark._jvm)
    except Exception as failure:
        message = failure_text(failure)
        named = re.search(r"\[([A-Z_]{4,}[A-Z_.\d]*)\]", message)
        return {"error": named[1] if named else "UNNAMED", "message": message[:300]}
    finally:
        spark.catalog.clearCache()
        if re.search(r"(?i)\b(analyze|alter|drop)\s+table\b", request["source"]):
            tables.declared = {}


def main():
    answers, sys.stdout = sys.stdout, sys.stderr
    with tempfile.TemporaryDirectory() as folder:
        settings = {
            "spark.master": "local[2]",
            "spark.driver.bindAddress": "127.0.0.1",
            "spark.log.level": "OFF",
            "spark.ui.enabled": "false",
            "spark.ui.showConsoleProgress": "false",
            "spark.sql.maxMetadataStringLength": str(2**20),
            "spark.sql.session.timeZone": "UTC",
            "spark.sql.warehouse.dir": folder,
        }
        spark = SparkSession.builder.config(map=settings).getOrCreate()
        logging.disable()
        tables = Tables(spark, folder)
        print(json.dumps({"version": spark.version}), file=answers, flush=True)
        for line in sys.stdin:
            reply = answer(spark, tables, json.loads(line))
            print(json.dumps({**reply, "now": int(time.time() * 1000)}), file=answers, flush=True)
        spark.stop()


main()
