package dev.phalanx.examples.commands;

import dev.phalanx.annotations.Schema;

@Schema
interface Range {}
