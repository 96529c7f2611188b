/** `spark.sql.adaptive.skewJoin.skewedPartitionFactor` */
export const FACTOR = 5;

/** `spark.sql.adaptive.skewJoin.skewedPartitionThresholdInBytes`, in MiB */
export const THRESHOLD = 256;
