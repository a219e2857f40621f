/** The sizes at which every page must work. */
export const SCREENS = [
  [320, 568],
  [390, 664],
  [390, 844],
  [844, 390],
  [768, 1024],
  [1366, 650],
  [1920, 1080],
];
