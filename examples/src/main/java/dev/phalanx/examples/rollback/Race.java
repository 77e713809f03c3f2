package dev.phalanx.examples.rollback;

import dev.phalanx.annotations.Schema;

@Schema
interface Race {}
