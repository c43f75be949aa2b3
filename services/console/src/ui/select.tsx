interface Props<T> {
  readonly label: string;
  readonly value: string | undefined;
  readonly options: readonly T[];
  /** The words for choosing none of the options, where that is allowed. */
  readonly none?: string;
  nameOf?(option: T): string;
  onChange(value: string): void;
}

export function Select<T extends string>({ label, value = "", options, none, nameOf, onChange }: Props<T>) {
  return (
    <label className="field">
      {label}
      <select value={value} onChange={(event) => onChange(event.target.value)}>
        {none && <option value="">{none}</option>}
        {options.map((option) => (
          <option key={option} value={option}>
            {nameOf?.(option) ?? option}
          </option>
        ))}
      </select>
    </label>
  );
}
