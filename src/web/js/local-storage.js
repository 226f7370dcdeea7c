const PREFIX = "primer:";

/** localStorage under PREFIX. If storage is disabled, reads are empty and writes fail. */
export const localStore = {
  /** @param {string} key */
  get(key) {
    try {
      return localStorage.getItem(PREFIX + key);
    } catch {
      return null;
    }
  },
  /** Returns whether the write succeeded. `null` deletes.
   * @param {string} key @param {string | null} value */
  set(key, value) {
    try {
      if (value === null) localStorage.removeItem(PREFIX + key);
      else localStorage.setItem(PREFIX + key, value);
      return true;
    } catch {
      return false;
    }
  },
  /** Returns the keys that start with `prefix`, with it removed. @param {string} prefix */
  listKeys(prefix) {
    try {
      const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX + prefix));
      return keys.map((key) => key.slice((PREFIX + prefix).length));
    } catch {
      return [];
    }
  },
};
