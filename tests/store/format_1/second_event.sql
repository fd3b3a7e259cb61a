-- Saved by release 1.0.0. Its keys were made for this file alone. Never edit it.
-- A new event was started after one race, and has a race of its own.
-- shown: {"races":{"1":{"winner":null,"phase":"moving","turn":1,"step":"4.4","pad":[{"turn":1,"bids":{"red":"6","yellow":"7"},"moved":{"red":6,"yellow":7},"blocked":["3","4"]}],"names":{},"lines":{"red":[1,2,3],"yellow":[1,2,3]}}},"people":{}}
PRAGMA application_id = 1476162157;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE "_sqlite_migrations" (
   "id" INTEGER PRIMARY KEY,
   "migration_set" TEXT,
   "name" TEXT,
   "applied_at" TEXT
);
INSERT INTO "_sqlite_migrations" VALUES(1,'wuermeln','format_1','2027-01-02 06:30:41.214403+00:00');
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
INSERT INTO "keys" VALUES('x9hQNGeyOX8v5uxl3kPLpu','{"role":"referee","number":1}',2152794921);
INSERT INTO "keys" VALUES('HdrrbrRC8EabbMGpjzuoqi','{"role":"referee","number":2}',2154921386);
INSERT INTO "keys" VALUES('sBRqnval7eSB7a81YIFg8S','{"role":"watch","number":1}',3193597700);
INSERT INTO "keys" VALUES('lWxZb2m0W7Wm9HbomjguqL','{"role":"watch","number":2}',1705466193);
INSERT INTO "keys" VALUES('Q8ffbQ3NK7vYIyh684XTgX','{"role":"signup","number":1}',3659431812);
INSERT INTO "keys" VALUES('4oE6NeZqjtgemXn87HX1tD','{"role":"team","number":1}',3921457397);
INSERT INTO "keys" VALUES('7FARFnbtBP3uAzfloDHx1x','{"role":"team","number":2}',3314774302);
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
INSERT INTO "log" VALUES(1,'referee:1','ed4d2d506c7d0ba4','start',NULL,NULL,1798863800.0,887725157);
INSERT INTO "log" VALUES(2,'referee:1','adb817d3e3d3ff6a','win',NULL,NULL,1798863807.0,2840767898);
INSERT INTO "log" VALUES(3,'referee:1','9d32fff35d1c02d9','new_event',NULL,NULL,1798863814.0,370396722);
INSERT INTO "log" VALUES(4,'referee:1','799f162e3bb88d72','start',1,'[{"type":"started","settings":{"format":"live","assistants":false,"extra_dice":"fixed","dice_count":2,"real_dice":false,"fixed":["3","4"],"seats":[["red"],["yellow"]]},"worms":{"red":{"line":[1,2,3],"holder":1,"last_hat":3},"yellow":{"line":[1,2,3],"holder":1,"last_hat":3}},"blocked":["3","4"]}]',1798863821.0,1090155075);
INSERT INTO "log" VALUES(5,'referee:1','1f75ebe91295aaea','bid',1,'[{"type":"bid_placed","worm":"red","face":"6","card":true}]',1798863828.0,2847188197);
INSERT INTO "log" VALUES(6,'referee:1','25917b56155d5676','bid',1,'[{"type":"bid_placed","worm":"yellow","face":"7","card":true}]',1798863835.0,810558358);
INSERT INTO "log" VALUES(7,'referee:1','33348d315eeded66','reveal',1,'[{"type":"judged","cause":"reveal","verdict":{"bids":{"red":"6","yellow":"7"},"blocked":["3","4"],"moves":[{"worm":"red","number":6,"moved":6,"head":1},{"worm":"yellow","number":7,"moved":7,"head":3}]}}]',1798863842.0,2118020733);
INSERT INTO "log" VALUES(8,'referee:1','55df6d0b8b8355be','next_turn',1,'[{"type":"turn_opened","turn":2,"worms":{"red":{"line":[1,2,3],"holder":1,"segments":6,"last_hat":3},"yellow":{"line":[3,1,2],"holder":3,"barred":["7"],"segments":7,"last_hat":3}},"goal":{"x":0,"y":0,"degrees":0},"blocked":["3","4"]}]',1798863849.0,1771183087);
INSERT INTO "log" VALUES(9,'referee:1','e05c97673ecf0c72','undo',1,'[{"type":"undone","serials":[],"closed":[],"votes":{},"foreseen":{}}]',1798863856.0,2189479683);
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
INSERT INTO "races" VALUES(1,'{"game":"wuermeln","setup":{"worms":[{"colour":"red","size":3},{"colour":"yellow","size":3}]},"teams":{"red":1,"yellow":2},"track":1,"billing":null,"winner":null}',32608318);
CREATE TABLE "teams" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "teams" VALUES(1,'{"colour":"red","crew":{"hats":[1,2,3],"setter":null,"stand_ins":{}},"name":"","people":{},"race":1}',4115908859);
INSERT INTO "teams" VALUES(2,'{"colour":"yellow","crew":{"hats":[1,2,3],"setter":null,"stand_ins":{}},"name":"","people":{},"race":1}',2323015011);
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
INSERT INTO "sqlite_sequence" VALUES('log',9);
COMMIT;
