/** A function is declared once: name, typing, nullability, printing and evaluation. */
export interface ScalarFunction {
  /** Spark's name for the expression, in lower case: "upper", "like", "row_number". */
  readonly name: string;
}

export interface AggregateFunction {
  readonly name: string;
}
