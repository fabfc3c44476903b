import path from 'node:path';

/** Lists the possible names of a file, shortest first: its base name, then with more folders, then with its extension. */
function choices(file: string): string[] {
  if (file === '-') return ['stdin'];
  const { dir, name, ext } = path.parse(path.normalize(file));
  const parts = [...dir.split(path.sep).filter(Boolean), name];
  const bare = parts.map((_, depth) => parts.slice(-depth - 1).join('/'));
  return [...bare, ...bare.map((choice) => choice + ext)];
}

/** Gives each file the shortest name that is not taken and that no other file could have. */
export function nameFiles(files: string[], taken: string[] = []): string[] {
  const all = files.map(choices);
  const used = new Set(taken);
  return all.map((own) => {
    const free = own.filter((choice) => !used.has(choice));
    const alone = free.find((choice) => all.every((other) => other === own || !other.includes(choice)));
    let name = alone ?? free[0];
    for (let number = 2; name === undefined || used.has(name); number++) name = `${own[0]} (${number})`;
    used.add(name);
    return name;
  });
}
