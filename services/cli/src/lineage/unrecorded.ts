/** Stops a run that needs what nobody wrote down. What would follow cannot be told, and is never guessed. */
export class Unrecorded extends Error {
  override readonly name = "Unrecorded";
}
