import { expect, test } from "@playwright/test";
import { openingHeaders } from "../sandbox/clang/opening";

test("a source and its copies have the same opening headers", () => {
  for (const text of [
    "#include <bits/stdc++.h>\nusing namespace std;\n#include <map>",
    "// #include <set>\r\n#define _CRT_SECURE_NO_WARNINGS\r\n#include<bits/stdc++.h> // a > b\r\n",
    '#pragma GCC optimize("O3")\n# include <bits/stdc++.h>\n/* "A"\nharness */\n#include <stdio.h>',
    "#include <bits/stdc++.h>\n#define NDEBUG\n#include <cassert>",
  ])
    expect(openingHeaders(text), text).toBe("#include <bits/stdc++.h>\n");
});
