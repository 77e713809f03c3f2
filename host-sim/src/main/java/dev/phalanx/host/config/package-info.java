/** What hosts spawn, and when. */
@NullMarked
package dev.phalanx.host.config;

import org.jspecify.annotations.NullMarked;
