package demo;

import dev.phalanx.*;
import dev.phalanx.annotations.*;

@Processor(every = 1 / 60) class Rounded { @Execute void run() {} } // PX207
@Processor(every = -1) class Backwards { @Execute void run() {} } // PX207
@Processor(every = Float.NaN) class Unknown { @Execute void run() {} } // PX207
@Processor(every = Float.POSITIVE_INFINITY) class Never { @Execute void run() {} } // PX207
@Group(every = 0) interface Still {} // PX207
