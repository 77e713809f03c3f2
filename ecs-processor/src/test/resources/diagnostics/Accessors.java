package demo;

import dev.phalanx.*;
import dev.phalanx.annotations.*;
import java.util.*;

class Helper {}
interface Holder<T> { T hp(); }
sealed interface Closed permits Only {}
record Only() implements Closed {}
@Fragment(accessors = Helper.class) record OfClass(int hp) {} // PX116
@Fragment(accessors = int.class) record OfPrimitive(int hp) {} // PX116
@Fragment(accessors = Holder.class) record OfGeneric(int hp) {} // PX116
@Fragment(accessors = Closed.class) record OfSealed(int hp) {} // PX116

interface Healing { void heal(int points); }
interface Wide { long hp(); }
interface Fluent { Fluent setHp(int hp); }
interface Boxed extends Holder<Integer> {}
interface Dated { Date day(); }
interface Placed { Vec at(); }
class Vec { float x; }
@Fragment(accessors = Healing.class) record NoSetter(int hp) {} // PX116
@Fragment(accessors = Wide.class) record WrongType(int hp) {} // PX116
@Fragment(accessors = Fluent.class) record WrongResult(int hp) {} // PX116
@Fragment(accessors = Boxed.class) record Inherited(int hp) {} // PX116
@Fragment(accessors = Dated.class) record Namesake(java.sql.Date day) {} // PX116
@Fragment(accessors = Placed.class) record NoTarget(@Inline Vec at) {} // PX116

interface Full { default int hp() { return 100; } }
interface Numbered { default void setNames(List<Integer> numbers) {} }
interface Cloning { default Object clone() { return this; } }
interface Left { default <T> void show(T thing) {} }
interface Right { default <U> void show(U thing) {} }
@Fragment(accessors = Full.class) record Overridden(int hp) {} // PX116
@Fragment(accessors = Numbered.class) record SameErasure(List<String> names) {} // PX116
@Fragment(accessors = Cloning.class) record Cloned(int hp) {} // PX116
@Fragment(accessors = {Left.class, Right.class}) record Rivals(int hp) {} // PX116

interface Marked<T> {}
interface ByName extends Marked<String> {}
interface ByNumber extends Marked<Integer> {}
@Fragment(accessors = {ByName.class, ByNumber.class}) record TwoWays(int hp) {} // PX116

enum State { ON }
interface Living { enum State { ALIVE } }
interface Tabled { int row = 1; }
@Fragment(accessors = Living.class) record HiddenClass(List<State> states) {} // PX116
@Fragment(accessors = Tabled.class) record HiddenField(int hp) {} // PX116
