-- Saved by release 1.0.0. Its keys were made for this file alone. Never edit it.
-- Green won a game for two players.
-- shown: {"races":{"1":{"winner":"green","phase":"finished","turn":1,"step":"1.2","pad":[],"names":{},"lines":{"red":[],"yellow":[],"blue":[],"green":[]}}},"people":{}}
PRAGMA application_id = 1476162157;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE "_sqlite_migrations" (
   "id" INTEGER PRIMARY KEY,
   "migration_set" TEXT,
   "name" TEXT,
   "applied_at" TEXT
);
INSERT INTO "_sqlite_migrations" VALUES(1,'wuermeln','format_1','2027-01-02 06:30:40.819560+00:00');
CREATE TABLE "fixtures" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
CREATE TABLE "keys" (
   "id" TEXT PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "keys" VALUES('Wm0b6bOq7f7wKAoJSFLmya','{"role":"referee","number":1}',154445129);
INSERT INTO "keys" VALUES('GrTIKYRTp3r29LS2Fk3TRg','{"role":"referee","number":2}',407812617);
INSERT INTO "keys" VALUES('4YFZRCcoUm2BYX3sxdqXsm','{"role":"watch","number":1}',3102510716);
INSERT INTO "keys" VALUES('g95VEQaC3OdF73Q5ltYfGS','{"role":"watch","number":2}',901387072);
INSERT INTO "keys" VALUES('8FFdYjMOrSMTGUTaMEgTwZ','{"role":"signup","number":1}',3000980939);
INSERT INTO "keys" VALUES('4aX7RFms7blFAt4wjSNjBF','{"role":"team","number":1}',844021070);
INSERT INTO "keys" VALUES('fAPTiyGvnbzYnAISc1bNC1','{"role":"team","number":2}',2740807927);
CREATE TABLE log (
            seq INTEGER PRIMARY KEY AUTOINCREMENT,
            sender TEXT NOT NULL,
            id TEXT NOT NULL,
            type TEXT NOT NULL,
            race INTEGER,
            events TEXT,
            at REAL NOT NULL,
            crc INTEGER NOT NULL,
            UNIQUE (sender, id)
        );
INSERT INTO "log" VALUES(1,'referee:1','377bf86182c0844d','start',1,'[{"type":"started","settings":{"format":"two_player","assistants":false,"extra_dice":"fixed","dice_count":1,"real_dice":false,"fixed":["3"],"seats":[["red","yellow"],["blue","green"]]},"worms":{"red":{},"yellow":{},"blue":{},"green":{}},"blocked":["3"]}]',1798863583.0,3875587384);
INSERT INTO "log" VALUES(2,'referee:1','0fee835b5f53f1c3','win',1,'[{"type":"won","worm":"green","by_decision":true}]',1798863590.0,858894079);
CREATE TABLE "options" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "options" VALUES(1,'{"watchers_see":"first_names","units":"m","room_m":null,"signup_open":false,"countdown":0,"assistants":false,"extra_dice":"fixed","blocked":[],"dice":"app","address":"","url":"http://hall.test","stale_url":"","last_person":0}',1284123729);
CREATE TABLE "people" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
CREATE TABLE "races" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "races" VALUES(1,'{"game":"wuermeln","setup":{"format":"two_player"},"teams":{"red":1,"yellow":1,"blue":2,"green":2},"track":1,"billing":null,"winner":"green"}',2964369550);
CREATE TABLE "teams" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "teams" VALUES(1,'{"colour":"red","crew":{"hats":[],"setter":null,"stand_ins":{}},"name":"","people":{},"race":1}',4036662667);
INSERT INTO "teams" VALUES(2,'{"colour":"blue","crew":{"hats":[],"setter":null,"stand_ins":{}},"name":"","people":{},"race":1}',2787454204);
CREATE TABLE "tracks" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "tracks" VALUES(1,'{"race":1,"practice":null,"screen":"race","course":null}',72256493);
CREATE UNIQUE INDEX "idx__sqlite_migrations_migration_set_name"
    ON "_sqlite_migrations" ("migration_set", "name");
CREATE INDEX "idx_log_race"
    ON "log" ("race");
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('log',2);
COMMIT;
