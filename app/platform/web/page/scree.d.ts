// scree.d.ts: the type of scree.js, which the build makes.
export default function createProgram(settings: Partial<Program>): Promise<Program>;
