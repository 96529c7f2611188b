/** The families of Spark's functions that the table lacks. */
const FAMILIES = /^(approx_top_k|bitmap_|hll_|kll_|regr_|schema_of_|st_|theta_|variant_|xpath)/;

const NAMES = `
  aes_decrypt aes_encrypt collate collation collations count_min_sketch current_time current_user
  from_avro from_csv from_protobuf from_xml histogram_numeric input_file_block_length input_file_block_start
  is_valid_utf8 is_variant_null java_method luhn_check make_time make_timestamp_ltz make_timestamp_ntz make_valid_utf8
  parse_json python_worker_logs quote randstr range reflect sentences session_user session_window shuffle
  sql_keywords time time_diff time_trunc to_avro to_binary to_protobuf to_time to_variant_object to_xml
  try_aes_decrypt try_make_interval try_make_timestamp try_make_timestamp_ltz try_make_timestamp_ntz try_parse_json
  try_parse_url try_reflect try_to_binary try_to_time try_url_decode try_validate_utf8 try_variant_get uniform user
  validate_utf8 version window window_time
`;

/** Whether Spark has a function of this name, although the table does not. */
export const isUnmodelledFunction = (name: string): boolean =>
  FAMILIES.test(name.toLowerCase()) || NAMES.trim().split(/\s+/).includes(name.toLowerCase());
