-- Saved by release 1.0.0. Its keys were made for this file alone. Never edit it.
-- Both courses were in one practice and one ended it, after which the file would not open.
-- shown: {"races":{},"people":{"1":"Maria","2":"Tom"}}
PRAGMA application_id = 1476162157;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE "_sqlite_migrations" (
   "id" INTEGER PRIMARY KEY,
   "migration_set" TEXT,
   "name" TEXT,
   "applied_at" TEXT
);
INSERT INTO "_sqlite_migrations" VALUES(1,'wuermeln','format_1','2027-01-02 06:30:41.165570+00:00');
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
INSERT INTO "keys" VALUES('N5KSl8TgRCPSC8Ew9PbeCH','{"role":"referee","number":1}',1140850597);
INSERT INTO "keys" VALUES('1fatMa5o68ctCQJuaJVjBw','{"role":"referee","number":2}',1096458238);
INSERT INTO "keys" VALUES('lvfd6cpzbEqgV1zItXDga5','{"role":"watch","number":1}',1145299065);
INSERT INTO "keys" VALUES('SaIHHEki2xSJFHWSodFZdW','{"role":"watch","number":2}',3249503925);
INSERT INTO "keys" VALUES('kLvsKFUOy1AAqhG6MM0R1J','{"role":"signup","number":1}',4076043017);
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
INSERT INTO "log" VALUES(1,'referee:1','ae8cf16765af4575','add_people',NULL,NULL,1798863772.0,527864323);
INSERT INTO "log" VALUES(2,'referee:1','67e25946d021643a','practise',-2,'[{"type":"started","settings":{"format":"live","assistants":false,"extra_dice":"none","dice_count":0,"real_dice":false,"fixed":[],"seats":[["red"],["yellow"],["blue"],["green"],["purple"]]},"worms":{"red":{"line":[1,2,3,4,5,6,7],"holder":1,"last_hat":7},"yellow":{"line":[1,2,3,4,5,6,7],"holder":1,"last_hat":7},"blue":{"line":[1,2,3,4,5,6,7],"holder":1,"last_hat":7},"green":{"line":[1,2,3,4,5,6,7],"holder":1,"last_hat":7},"purple":{"line":[1,2,3,4,5,6,7],"holder":1,"last_hat":7}},"blocked":[]}]',1798863779.0,4291772200);
INSERT INTO "log" VALUES(3,'referee:2','c42c7da575181d17','practise',-3,'[{"type":"started","settings":{"format":"live","assistants":false,"extra_dice":"none","dice_count":0,"real_dice":false,"fixed":[],"seats":[["red"],["yellow"],["blue"],["green"],["purple"]]},"worms":{"red":{"line":[1,2,3,4,5,6,7],"holder":1,"last_hat":7},"yellow":{"line":[1,2,3,4,5,6,7],"holder":1,"last_hat":7},"blue":{"line":[1,2,3,4,5,6,7],"holder":1,"last_hat":7},"green":{"line":[1,2,3,4,5,6,7],"holder":1,"last_hat":7},"purple":{"line":[1,2,3,4,5,6,7],"holder":1,"last_hat":7}},"blocked":[]}]',1798863786.0,1272568917);
INSERT INTO "log" VALUES(4,'referee:1','a5a3035faf0789fa','end_practice',NULL,NULL,1798863793.0,1564497741);
CREATE TABLE "options" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "options" VALUES(1,'{"watchers_see":"first_names","units":"m","room_m":null,"signup_open":false,"countdown":0,"assistants":false,"extra_dice":"fixed","blocked":[],"dice":"app","address":"","url":"http://hall.test","stale_url":"","last_person":2}',2126270163);
CREATE TABLE "people" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "people" VALUES(1,'{"name":"Maria","span_cm":null,"height_cm":null,"kind":null,"group":"","team":""}',321761858);
INSERT INTO "people" VALUES(2,'{"name":"Tom","span_cm":null,"height_cm":null,"kind":null,"group":"","team":""}',2036133956);
CREATE TABLE "races" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "races" VALUES(-3,'{"game":"wuermeln","setup":{},"teams":{"red":1,"yellow":2,"blue":3,"green":4,"purple":5},"track":2,"billing":null,"winner":null}',1417054058);
CREATE TABLE "teams" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
CREATE TABLE "tracks" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "tracks" VALUES(1,'{"race":null,"practice":null,"screen":"race","course":null}',3979592965);
INSERT INTO "tracks" VALUES(2,'{"race":null,"practice":-3,"screen":"race","course":null}',1320639768);
CREATE UNIQUE INDEX "idx__sqlite_migrations_migration_set_name"
    ON "_sqlite_migrations" ("migration_set", "name");
CREATE INDEX "idx_log_race"
    ON "log" ("race");
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('log',4);
COMMIT;
