-- Saved by release 1.0.0. Its keys were made for this file alone. Never edit it.
-- Someone from heat 2 stood in during heat 1, which is over. Heat 2 has not started.
-- shown: {"races":{"1":{"winner":"yellow","phase":"finished","turn":1,"step":"3.2","pad":[],"names":{"red":{"1":"Luca","2":"Tom","3":"Aylin"},"yellow":{"1":"Jonas","2":"Mei","3":"Omar"}},"lines":{"red":[1,2,3],"yellow":[1,2,3]}}},"people":{"1":"Maria","2":"Tom","3":"Aylin","4":"Jonas","5":"Mei","6":"Omar","7":"Greta","8":"Luca","9":"Zoë","10":"Felix","11":"Nadia","12":"Paul"}}
PRAGMA application_id = 1476162157;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE "_sqlite_migrations" (
   "id" INTEGER PRIMARY KEY,
   "migration_set" TEXT,
   "name" TEXT,
   "applied_at" TEXT
);
INSERT INTO "_sqlite_migrations" VALUES(1,'wuermeln','format_1','2027-01-02 06:30:39.640764+00:00');
CREATE TABLE "fixtures" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "fixtures" VALUES(1,'{"stage":"heat","round":1,"number":1,"teams":[1,2],"winners_of":[],"race":1}',367520255);
INSERT INTO "fixtures" VALUES(2,'{"stage":"heat","round":1,"number":2,"teams":[3,4],"winners_of":[],"race":null}',2856511292);
INSERT INTO "fixtures" VALUES(3,'{"stage":"final","round":2,"number":1,"teams":[],"winners_of":[1,2],"race":null}',784182683);
CREATE TABLE "keys" (
   "id" TEXT PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "keys" VALUES('nhbQqPQ8VWEONvWeZpDKKJ','{"role":"referee","number":1}',2124008938);
INSERT INTO "keys" VALUES('b7S4L4AuTGrH3WlyrW7ohw','{"role":"referee","number":2}',3200757337);
INSERT INTO "keys" VALUES('1sGMrDXT8R0wgyBMzklyvN','{"role":"watch","number":1}',535591705);
INSERT INTO "keys" VALUES('W2PXRpNv1XjPbtQg4LIKgS','{"role":"watch","number":2}',4133300400);
INSERT INTO "keys" VALUES('q9zc7c3fm7XuCjPXWj1XhU','{"role":"signup","number":1}',2375463228);
INSERT INTO "keys" VALUES('HnKoVlIVO4Zh9YaYkla9kV','{"role":"team","number":1}',1601455332);
INSERT INTO "keys" VALUES('uNphiOTMBri8e4Epc9pCG5','{"role":"team","number":2}',2364801203);
INSERT INTO "keys" VALUES('1l4xQdsoIFMa5bMmGg8X8z','{"role":"team","number":3}',629571743);
INSERT INTO "keys" VALUES('aaw8vLOkqSwmWaVAf7qcKK','{"role":"team","number":4}',1596452480);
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
INSERT INTO "log" VALUES(1,'referee:1','5ec1da57dc6a52b4','add_people',NULL,NULL,1798862484.0,472434668);
INSERT INTO "log" VALUES(2,'referee:1','7a87c0559c3ea2b2','form_teams',NULL,NULL,1798862491.0,2416280158);
INSERT INTO "log" VALUES(3,'referee:1','9c72cb944ad88376','start_fixture',1,'[{"type":"started","settings":{"format":"live","assistants":false,"extra_dice":"fixed","dice_count":2,"real_dice":false,"fixed":["3","4"],"seats":[["red"],["yellow"]]},"worms":{"red":{"line":[1,2,3],"holder":1,"last_hat":3},"yellow":{"line":[1,2,3],"holder":1,"last_hat":3}},"blocked":["3","4"]}]',1798862498.0,1797745083);
INSERT INTO "log" VALUES(4,'referee:1','35c60b76f9f86d6e','substitute',1,'[{"type":"regrouped","change":"substitute","worm":"red","after":{"line":[1,2,3],"holder":1,"last_hat":3,"stand_ins":{"1":8}}}]',1798862505.0,1629506506);
INSERT INTO "log" VALUES(5,'referee:1','269589a869af85e7','win',1,'[{"type":"won","worm":"yellow","by_decision":true}]',1798862512.0,2562781716);
CREATE TABLE "options" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "options" VALUES(1,'{"watchers_see":"first_names","units":"m","room_m":null,"signup_open":false,"countdown":0,"assistants":false,"extra_dice":"fixed","blocked":[],"dice":"app","address":"","url":"http://hall.test","stale_url":"","last_person":12}',2528456895);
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
INSERT INTO "people" VALUES(7,'{"name":"Greta","span_cm":null,"height_cm":null,"kind":null,"group":"","team":""}',1571646973);
INSERT INTO "people" VALUES(8,'{"name":"Luca","span_cm":null,"height_cm":null,"kind":null,"group":"","team":""}',3370979529);
INSERT INTO "people" VALUES(9,'{"name":"Zoë","span_cm":null,"height_cm":null,"kind":null,"group":"","team":""}',2219215206);
INSERT INTO "people" VALUES(10,'{"name":"Felix","span_cm":null,"height_cm":null,"kind":null,"group":"","team":""}',3598818818);
INSERT INTO "people" VALUES(11,'{"name":"Nadia","span_cm":null,"height_cm":null,"kind":null,"group":"","team":""}',3339432951);
INSERT INTO "people" VALUES(12,'{"name":"Paul","span_cm":null,"height_cm":null,"kind":null,"group":"","team":""}',3188719035);
CREATE TABLE "races" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "races" VALUES(1,'{"game":"wuermeln","setup":{"worms":[{"colour":"red"},{"colour":"yellow"}],"assistants":false,"extra_dice":"fixed","dice":"app"},"teams":{"red":1,"yellow":2},"track":1,"billing":["heat",1],"winner":"yellow"}',1739853599);
CREATE TABLE "teams" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "teams" VALUES(1,'{"colour":"red","crew":{"hats":[1,2,3],"setter":null,"stand_ins":{}},"name":"","people":{"1":1,"2":2,"3":3},"race":1}',1619409157);
INSERT INTO "teams" VALUES(2,'{"colour":"yellow","crew":{"hats":[1,2,3],"setter":null,"stand_ins":{}},"name":"","people":{"1":4,"2":5,"3":6},"race":1}',4292145524);
INSERT INTO "teams" VALUES(3,'{"colour":"red","crew":{"hats":[1,2,3],"setter":null,"stand_ins":{}},"name":"","people":{"1":7,"2":8,"3":9},"race":null}',3248850378);
INSERT INTO "teams" VALUES(4,'{"colour":"yellow","crew":{"hats":[1,2,3],"setter":null,"stand_ins":{}},"name":"","people":{"1":10,"2":11,"3":12},"race":null}',1151836656);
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
INSERT INTO "sqlite_sequence" VALUES('log',5);
COMMIT;
