#pragma once

/* Makes standard output and error carry UTF-8, colours and bare line feeds on every system. */
void terminal_prepare(void);
