// A picture that the engine has drawn.

import { make } from "../dom.js";

/** @param {{ svg: string, headline: string }} chart */
export const chartImage = ({ svg, headline }) =>
  make("img", {
    className: "chart",
    alt: headline,
    src: `data:image/svg+xml,${encodeURIComponent(svg)}`,
  });
