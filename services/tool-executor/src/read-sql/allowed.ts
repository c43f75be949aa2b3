const setOf = (words: string): ReadonlySet<string> => new Set(words.trim().split(/\s+/));

/** The parts of a parse tree. Whatever a later Postgres adds is refused until it is listed here. */
export const NODES = setOf(`
  SelectStmt CommonTableExpr ResTarget RangeVar RangeSubselect RangeFunction JoinExpr SortBy WindowDef GroupingSet
  GroupingFunc ColumnRef ParamRef A_Const A_Star A_Expr A_ArrayExpr A_Indirection A_Indices BoolExpr BooleanTest
  NullTest CaseExpr CaseWhen CoalesceExpr MinMaxExpr RowExpr SubLink FuncCall NamedArgExpr SQLValueFunction TypeCast
  CollateClause List String Integer Float Boolean
`);

/** These compute from their arguments alone, or read the clock. None reads a setting, a file or a catalog, or runs SQL. */
export const FUNCTIONS = setOf(`
  count sum avg min max array_agg string_agg bool_and bool_or every any_value mode percentile_cont percentile_disc
  stddev stddev_pop stddev_samp variance var_pop var_samp corr covar_pop covar_samp
  regr_slope regr_intercept regr_r2 regr_count regr_avgx regr_avgy

  row_number rank dense_rank percent_rank cume_dist ntile lag lead first_value last_value nth_value

  abs ceil ceiling floor round trunc sign mod div power pow sqrt cbrt exp ln log log10 pi width_bucket gcd lcm
  sin cos tan asin acos atan atan2 degrees radians num_nulls num_nonnulls

  lower upper initcap length char_length character_length octet_length concat concat_ws format left right lpad rpad
  btrim ltrim rtrim substr substring overlay position strpos starts_with split_part replace translate reverse repeat
  ascii chr md5 normalize like_escape similar_to_escape to_char to_number string_to_array array_to_string
  regexp_match regexp_matches regexp_replace regexp_split_to_array regexp_split_to_table regexp_count regexp_like
  regexp_substr to_tsvector to_tsquery plainto_tsquery phraseto_tsquery websearch_to_tsquery ts_rank

  now age date time timestamp timestamptz date_part date_trunc date_bin extract timezone overlaps isfinite
  to_date to_timestamp make_date make_time make_timestamp make_timestamptz make_interval
  justify_days justify_hours justify_interval daterange tsrange tstzrange numrange int4range int8range isempty

  generate_series generate_subscripts unnest cardinality array_length array_lower array_upper array_position
  array_positions array_append array_prepend array_cat array_remove array_replace

  to_json to_jsonb row_to_json json_agg jsonb_agg json_object_agg jsonb_object_agg json_build_object
  jsonb_build_object json_build_array jsonb_build_array json_array_elements jsonb_array_elements
  json_array_elements_text jsonb_array_elements_text json_array_length jsonb_array_length json_each jsonb_each
  json_each_text jsonb_each_text json_object_keys jsonb_object_keys json_extract_path jsonb_extract_path
  json_extract_path_text jsonb_extract_path_text json_typeof jsonb_typeof jsonb_path_query jsonb_path_query_first
  jsonb_path_query_array jsonb_path_exists
`);

/** As the parser names them. A cast to `regclass` or its kin would read the catalogs. */
export const TYPES = setOf(`
  bool int2 int4 int8 float4 float8 numeric money text varchar bpchar uuid json jsonb jsonpath
  date time timetz timestamp timestamptz interval daterange tsrange tstzrange numrange int4range int8range
`);
