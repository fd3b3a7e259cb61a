-- Saved by release 1.0.0. Its keys were made for this file alone. Never edit it.
-- A race was started without a plan, and then teams were planned.
-- shown: {"races":{"1":{"winner":null,"phase":"bidding","turn":1,"step":"1.1","pad":[],"names":{},"lines":{"red":[1,2,3],"yellow":[1,2,3]},"sealed":{"red":"6"}}},"people":{"1":"Maria","2":"Tom","3":"Aylin","4":"Jonas","5":"Mei","6":"Omar"}}
PRAGMA application_id = 1476162157;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE "_sqlite_migrations" (
   "id" INTEGER PRIMARY KEY,
   "migration_set" TEXT,
   "name" TEXT,
   "applied_at" TEXT
);
INSERT INTO "_sqlite_migrations" VALUES(1,'wuermeln','format_1','2027-01-02 06:30:40.105536+00:00');
CREATE TABLE "fixtures" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "fixtures" VALUES(1,'{"stage":"series","round":1,"number":1,"teams":[3,4],"winners_of":[],"race":null}',3779267295);
CREATE TABLE "keys" (
   "id" TEXT PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "keys" VALUES('uyuV0Hp1sdmq2zOn15Kj0t','{"role":"referee","number":1}',3458875603);
INSERT INTO "keys" VALUES('70NJltQZ3qnQyASBvbp1Rk','{"role":"referee","number":2}',675349708);
INSERT INTO "keys" VALUES('rBxGT9jKaChfvKTqnernbt','{"role":"watch","number":1}',1721064848);
INSERT INTO "keys" VALUES('7vxanpwmOTqfjIdKrm4zYG','{"role":"watch","number":2}',1731977924);
INSERT INTO "keys" VALUES('VRZUjq86qBSvt6vbqXGEPr','{"role":"signup","number":1}',350095778);
INSERT INTO "keys" VALUES('uEeyasCMsv6wlke4VQfL3r','{"role":"team","number":1}',2432242223);
INSERT INTO "keys" VALUES('0krSUxHjYKpVwvXn3QIbFn','{"role":"team","number":2}',2529769473);
INSERT INTO "keys" VALUES('3MiahJ4vXpVC6IXaLGKsmW','{"role":"team","number":3}',1584510847);
INSERT INTO "keys" VALUES('7gsMIR7UIaoVoxpNwWtMTo','{"role":"team","number":4}',691759641);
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
INSERT INTO "log" VALUES(1,'referee:1','c39475853775643b','start',1,'[{"type":"started","settings":{"format":"live","assistants":false,"extra_dice":"fixed","dice_count":2,"real_dice":false,"fixed":["3","4"],"seats":[["red"],["yellow"]]},"worms":{"red":{"line":[1,2,3],"holder":1,"last_hat":3},"yellow":{"line":[1,2,3],"holder":1,"last_hat":3}},"blocked":["3","4"]}]',1798862918.0,3437920720);
INSERT INTO "log" VALUES(2,'team:1','b079f89bd416d683','bid',1,'[{"type":"bid_placed","worm":"red","face":"6"}]',1798862925.0,4233493353);
INSERT INTO "log" VALUES(3,'referee:1','44ef19366280f0cd','add_people',NULL,NULL,1798862932.0,2513228193);
INSERT INTO "log" VALUES(4,'referee:1','55f46cdc61d8ce58','form_teams',NULL,NULL,1798862939.0,2291194375);
CREATE TABLE "options" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "options" VALUES(1,'{"watchers_see":"first_names","units":"m","room_m":null,"signup_open":false,"countdown":0,"assistants":false,"extra_dice":"fixed","blocked":[],"dice":"app","address":"","url":"http://hall.test","stale_url":"","last_person":6}',449874903);
CREATE TABLE "people" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "people" VALUES(1,'{"name":"Maria","span_cm":null,"height_cm":null,"kind":null,"group":"","team":""}',321761858);
INSERT INTO "people" VALUES(2,'{"name":"Tom","span_cm":null,"height_cm":null,"kind":null,"group":"","team":""}',2036133956);
INSERT INTO "people" VALUES(3,'{"name":"Aylin","span_cm":null,"height_cm":null,"kind":null,"group":"","team":""}',1351688367);
INSERT INTO "people" VALUES(4,'{"name":"Jonas","span_cm":null,"height_cm":null,"kind":null,"group":"","team":""}',2582990105);
INSERT INTO "people" VALUES(5,'{"name":"Mei","span_cm":null,"height_cm":null,"kind":null,"group":"","team":""}',3942301198);
INSERT INTO "people" VALUES(6,'{"name":"Omar","span_cm":null,"height_cm":null,"kind":null,"group":"","team":""}',1367128790);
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
INSERT INTO "teams" VALUES(3,'{"colour":"red","crew":{"hats":[1,2,3],"setter":null,"stand_ins":{}},"name":"","people":{"1":1,"2":2,"3":3},"race":null}',3687165200);
INSERT INTO "teams" VALUES(4,'{"colour":"yellow","crew":{"hats":[1,2,3],"setter":null,"stand_ins":{}},"name":"","people":{"1":4,"2":5,"3":6},"race":null}',1340341999);
CREATE TABLE "tracks" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "tracks" VALUES(1,'{"race":1,"practice":null,"screen":"race","course":{"length_m":17.8,"team_m":5.1,"floor_m":24.9,"hold":"hands","paces":24,"segment_m":1.7,"shortened":false,"fits":true}}',639170904);
INSERT INTO "tracks" VALUES(2,'{"race":null,"practice":null,"screen":"race","course":{"length_m":17.8,"team_m":5.1,"floor_m":24.9,"hold":"hands","paces":24,"segment_m":1.7,"shortened":false,"fits":true}}',1484678504);
CREATE UNIQUE INDEX "idx__sqlite_migrations_migration_set_name"
    ON "_sqlite_migrations" ("migration_set", "name");
CREATE INDEX "idx_log_race"
    ON "log" ("race");
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('log',4);
COMMIT;
