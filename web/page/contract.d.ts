// The calls between the page and the program. src/platform/hosts/web says what each does.

type Address = number;
/** Bytes that the program lends for the length of a call: see `Instance.take`. */
type Lent = number & { readonly lent: true };
/** Bytes that the page gives to the program: see `Instance.give`. */
type Given = number & { readonly given: true };
/** The program passes a truth as 0 or 1. */
type Flag = 0 | 1;

/** What the page supplies: page.rs. */
interface Page {
  panicked(report: Lent): void;
  now_ms(): number;
  today(): number;
  entropy(): number;
  seed(): number;

  wake(): void;
  job_waiting(): void;
  set_alarm(atMs: number): void;

  vibrate(ms: number): void;
  set_window(isPlaying: Flag, backLeaves: Flag): void;
  set_background(rgba: number): void;
  share(text: Lent, png: Lent, title: Lent): void;
  read_clipboard(title: Lent): void;
  ask_for_text(title: Lent, text: Lent): void;
  pick(purpose: number): void;
  fetch_files(task: number, names: Lent, limitMb: number): void;
  start_transfer(job: number, order: Lent, addresses: Lent): void;
  cancel_transfer(job: number): void;

  file_find(name: Lent): number;
  file_write(name: Lent, bytes: Lent): number;
  file_remove(name: Lent): number;
  file_exists(name: Lent): boolean;
  describe_device(): Given;
  file_found(): Given;

  describe(outline: Lent, names: Lent, switchLabel: Lent, isUrgent: Flag): void;
  announce(text: Lent): void;

  text_font(language: Lent, sizePx: number, bold: Flag, rightToLeft: Flag): void;
  text_measure(text: Lent): number;
  text_draw(text: Lent, rgba: number, width: number, height: number, x: number, y: number): Given;

  sound_switch(on: Flag, compatibility: Flag): void;
  sound_rate(): number;
  sound_burst(): number;
  sound_post(route: number, message: Lent): void;
}

/** What a worker supplies to the second program: worker.rs. */
interface WorkerImports {
  blob_open(name: Lent): number;
  blob_new(): number;
  blob_copy(blob: number): number;
  blob_close(blob: number): void;
  blob_length(blob: number): number;
  blob_read(blob: number, from: number, into: Address, most: number): number;
  blob_append(blob: number, bytes: Lent): void;
  blob_keep(blob: number, name: Lent): void;
  blob_export(blob: number, name: Lent): void;
  post(message: Lent, isProgress: Flag): void;
}

/** A worker's first message. The streamer's has a port, and a transfer's has the rest. */
interface WorkerStart {
  module: WebAssembly.Module;
  order?: Uint8Array;
  picked?: [string, File][];
}

/** What a transfer tells the page. Its last message says whether it failed. */
type WorkerReport =
  | { keep: string; blob: Blob | undefined }
  | { step: Uint8Array; isProgress: boolean }
  | { backup: File }
  | { failure: "trap" | "other" | undefined };

/** What the two programs supply. */
interface Exports {
  memory: WebAssembly.Memory;
  main(argc: 0, argv: 0): number;
  bytes_new(length: number): Given;
  bytes_start(handle: Given): Address;

  app_new_context(): void;
  app_frame(atMs: number, width: number, height: number): Flag;
  app_run_jobs(): void;
  app_files_ready(task: number): void;
  app_step(job: number, step: Given): void;
  app_transfer_failed(job: number, name: Given, status: number): void;
  app_transfer_done(job: number): void;
  picture_width(width: number, height: number): number;

  app_touch(id: number, phase: number, x: number, y: number, atMs: number): void;
  app_key(key: Given, isRepeat: boolean, atMs: number): Flag;
  app_wheel(dp: number): void;
  app_back(): void;
  app_front(isInFront: boolean): void;
  app_viewport(width: number, height: number, density: number, ...insets: number[]): void;
  app_preferences(dark: boolean, fontScale: number, reduceMotion: boolean): void;
  app_languages(tags: Given): void;
  app_alarm(): void;
  app_clipboard(text: Given): void;
  app_typed(text: Given): void;
  app_address(address: Given): void;
  app_link(fragment: Given): void;
  app_outcome(outcome: number): void;
  app_output(isWireless: boolean, delayMs: number): void;
  app_picked(purpose: number, files: Given): void;

  app_assist(isByEar: boolean): void;
  app_activate(item: number): void;
  app_focus(item: number): void;

  player_receive(message: Given, nowMs: number): void;
  player_render(frames: number, rate: number): Address;
  maker_receive(message: Given): void;

  worker_transfer(order: Given): void;
  worker_chunk(upper: number, lower: number, fromUs: number): void;
}

/** What we use of `Outline` and `Item` in src/base/outline.rs. */
interface Outline {
  language: string;
  items: Item[];
  focus: number | null;
}

interface Item {
  id: number;
  kind: "text" | "heading" | "image" | "button" | "switch" | "radio" | "pad" | "board";
  label: string;
  value: string;
  checked: boolean;
  rect: number[];
  shown: number[] | null;
}

// What we use of miniquad's gl.js.
declare const importObject: { env: Record<string, Function> };
declare let wasm_exports: Exports;
declare let wasm_memory: WebAssembly.Memory;
declare let gl: WebGLRenderingContext | null;

/** The build defines it: each language's `page-` messages, by their ids. */
declare const PAGE_MESSAGES: Record<string, Record<string, string>>;

/** What only Safari has. */
interface Navigator {
  /** Whether the page was opened from the home screen of an iPhone or an iPad. */
  standalone?: boolean;
  audioSession?: { type: string };
}

/** TypeScript has no library for an audio worklet's globals. */
interface WorkletScope {
  currentTime: number;
  sampleRate: number;
  AudioWorkletProcessor: new () => { port: MessagePort };
  registerProcessor(name: string, processor: Function): void;
}
