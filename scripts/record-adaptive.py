"""Runs queries on a real Spark, and records each stage's measurements and the final adaptive plan.

    python scripts/record-adaptive.py [NAME...]

Needs pyspark 4.1.2 and Java 17. It reads test/planner/physical/adaptive-runs/cases.json and writes
NAME.json (what Spark measured) and NAME.txt (Spark's plan) beside it.
"""

import json
import os
import re
import sys
import tempfile
from pathlib import Path

os.environ.setdefault("SPARK_LOCAL_IP", "127.0.0.1")

from pyspark.sql import SparkSession

FOLDER = Path(__file__).parent.parent / "test/planner/physical/adaptive-runs"


def start_spark(warehouse):
    # With one core, stages finish in the order in which they start, so runs can be repeated.
    spark = (
        SparkSession.builder.master("local[1]")
        .config("spark.default.parallelism", "2")
        .config("spark.ui.enabled", "false")
        .config("spark.ui.showConsoleProgress", "false")
        .config("spark.driver.host", "127.0.0.1")
        .config("spark.sql.warehouse.dir", warehouse)
        .config("spark.sql.maxMetadataStringLength", "100000")
        .getOrCreate()
    )
    spark.sparkContext.setLogLevel("OFF")
    return spark


def create_table(spark, warehouse, name, query):
    spark.sql(f"CREATE TABLE {name} USING parquet AS {query}")
    columns = ", ".join(f"{column} {kind}" for column, kind in spark.table(name).dtypes)
    size = sum(file.stat().st_size for file in (Path(warehouse) / name).glob("*.parquet"))
    return {"name": name, "columns": columns, "format": "parquet", "sizeInBytes": size}


def measure(stage):
    statistics = stage.getRuntimeStatistics()
    is_shuffle = stage.nodeName().startswith("Shuffle")
    has_blocks = is_shuffle and stage.mapStats().isDefined()
    return {
        "id": stage.id(),
        "sizeInBytes": int(str(statistics.sizeInBytes())),
        "rowCount": int(str(statistics.rowCount().get())),
        "mappers": stage.shuffle().numMappers() if is_shuffle else 0,
        "partitionBytes": list(stage.mapStats().get().bytesByPartitionId()) if has_blocks else [],
    }


def run(spark, source, conf):
    session = spark.newSession()
    for key, value in conf.items():
        session.conf.set(key, value)
    plan = session.sql(source)._jdf.queryExecution().executedPlan()
    plan.executeCollect()
    # The cache also has the stages that the final plan no longer reads.
    cached = spark._jvm.scala.jdk.javaapi.CollectionConverters.asJava(plan.context().stageCache().values().toList())
    stages = sorted((measure(stage) for stage in cached if stage.isMaterialized()), key=lambda stage: stage["id"])
    return stages, re.sub(r"file:[^\],]*/", "file:/warehouse/", plan.treeString())


def main(names):
    suite = json.loads((FOLDER / "cases.json").read_text())
    with tempfile.TemporaryDirectory() as warehouse:
        spark = start_spark(warehouse)
        tables = [create_table(spark, warehouse, name, query) for name, query in suite["tables"].items()]
        for name, case in suite["cases"].items():
            if names and name not in names:
                continue
            conf = {f"spark.sql.{key}": value for key, value in {**suite["conf"], **case.get("conf", {})}.items()}
            stages, text = run(spark, case["source"], conf)
            read = [table for table in tables if table["name"] in case["source"]]
            request = {"language": "sql", "source": case["source"], "conf": conf, "catalog": {"tables": read}}
            (FOLDER / f"{name}.json").write_text(json.dumps({"request": request, "stages": stages}) + "\n")
            (FOLDER / f"{name}.txt").write_text(text)
        spark.stop()


main(sys.argv[1:])
