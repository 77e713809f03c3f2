/** Lockstep and rollback: peers run one simulation, and exchange only their inputs. */
@NullMarked
package dev.phalanx.net.session;

import org.jspecify.annotations.NullMarked;
