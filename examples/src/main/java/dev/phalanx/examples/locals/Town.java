package dev.phalanx.examples.locals;

import dev.phalanx.annotations.Schema;

@Schema
interface Town {}
