package demo;

import dev.phalanx.*;
import dev.phalanx.annotations.*;

@Schema interface Game {}

@Group(every = 0.5f) interface Physics {} // PX207
@Group(parent = Physics.class) interface Contacts {}
@Processor(group = Physics.class) class Forces { @Execute void run() {} }
@Processor(group = Contacts.class, phase = Phase.FRAME_END) class Bounces { @Execute void run() {} }

@Group(every = 1) interface Slow {} // PX207
@Processor(group = Slow.class) class Growing { @Execute void run() {} }
@Processor(group = Slow.class, presentation = true) class Minimap { @Execute void run() {} }
