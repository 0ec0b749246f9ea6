// One process, so that the tests share a browser.

import "./access.mjs";
import "./answers.mjs";
import "./calculator.mjs";
import "./explanations.mjs";
import "./keeping.mjs";
import "./limits.mjs";
import "./play.mjs";
import "./prompt.mjs";
import "./script.mjs";
import "./work.mjs";
